CREATE TABLE Bands (BandID INTEGER PRIMARY KEY, BandName TEXT, Spectrum TEXT, LowerEdgeMHz REAL);
CREATE TABLE Beacons (BeaconID INTEGER PRIMARY KEY, Callsign TEXT, BandID INTEGER REFERENCES Bands(BandID), Hilltop TEXT, PowerWatts REAL, MastHeightM INTEGER, SiteAltitudeM INTEGER, Keying TEXT, PowerSource TEXT, FirstOnAir DATE, LicenceExpires DATE);
CREATE TABLE Listeners (ListenerID INTEGER PRIMARY KEY, ListenerName TEXT, Region TEXT, LicenceClass TEXT, AntennaType TEXT, Receiver TEXT, Age INTEGER);
CREATE TABLE Spots (SpotID INTEGER PRIMARY KEY, BeaconID INTEGER REFERENCES Beacons(BeaconID), ListenerID INTEGER REFERENCES Listeners(ListenerID), HeardAt DATETIME, Propagation TEXT, SignalDb INTEGER, NoiseDb INTEGER, PathKm INTEGER, DriftHz REAL, CardSent BOOLEAN);
CREATE TABLE Outages (OutageID INTEGER PRIMARY KEY, BeaconID INTEGER REFERENCES Beacons(BeaconID), WentOff DATE, CameBack DATE, Fault TEXT, RepairCost REAL);
