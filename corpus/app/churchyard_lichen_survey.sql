CREATE TABLE tblYard (YardID INTEGER PRIMARY KEY, Parish TEXT, District TEXT, Setting TEXT, AltitudeM INTEGER, RainfallMm INTEGER, RoadDistanceM INTEGER, IsGrazed BOOLEAN);
CREATE TABLE tblHeadstone (HeadstoneID INTEGER PRIMARY KEY, YardID INTEGER REFERENCES tblYard(YardID), Material TEXT, Aspect TEXT, YearErected INTEGER, HeightCm INTEGER, LeanDegrees INTEGER, IsShaded BOOLEAN);
CREATE TABLE tblTaxon (TaxonID INTEGER PRIMARY KEY, LatinName TEXT, GrowthForm TEXT, Rarity TEXT, PollutionTolerance INTEGER);
CREATE TABLE tblRecorder (RecorderID INTEGER PRIMARY KEY, RecorderName TEXT, Society TEXT, Email TEXT, YearsExperience INTEGER);
CREATE TABLE tblObservation (ObservationID INTEGER PRIMARY KEY, HeadstoneID INTEGER REFERENCES tblHeadstone(HeadstoneID), TaxonID INTEGER REFERENCES tblTaxon(TaxonID), ObservedBy INTEGER REFERENCES tblRecorder(RecorderID), VerifiedBy INTEGER REFERENCES tblRecorder(RecorderID), ObservedOn DATE, CoverPct REAL, ThallusDiameterMm REAL, IsFertile BOOLEAN);
