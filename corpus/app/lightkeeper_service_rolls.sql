CREATE TABLE LightStations (StationNo INTEGER PRIMARY KEY, StationName TEXT, Coast TEXT, Siting TEXT, TowerHeightM REAL, RangeMiles INTEGER, YearLit INTEGER, YearAutomated INTEGER, HasFogSignal BOOLEAN);
CREATE TABLE Keepers (KeeperNo INTEGER PRIMARY KEY, Forename TEXT, Surname TEXT, Birthplace TEXT, FormerTrade TEXT, BirthYear INTEGER, DeathYear INTEGER, FatherNo INTEGER REFERENCES Keepers(KeeperNo));
CREATE TABLE Ranks (RankCode TEXT PRIMARY KEY, RankTitle TEXT, LeaveDays INTEGER);
CREATE TABLE Postings (PostingNo INTEGER PRIMARY KEY, KeeperNo INTEGER REFERENCES Keepers(KeeperNo), StationNo INTEGER REFERENCES LightStations(StationNo), RankCode TEXT REFERENCES Ranks(RankCode), ArrivalDate DATE, DepartureDate DATE, AnnualWage REAL, CoalAllowance REAL, LeavingReason TEXT);
CREATE TABLE Wrecks (WreckNo INTEGER PRIMARY KEY, StationNo INTEGER REFERENCES LightStations(StationNo), VesselName TEXT, Rig TEXT, Cargo TEXT, WreckDate DATE, Tonnage INTEGER, LivesLost INTEGER, LivesSaved INTEGER);
