CREATE TABLE Tower (TowerId INTEGER PRIMARY KEY, TowerName TEXT, Diocese TEXT, FrameMaterial TEXT, StairSteps INTEGER, PracticeNight TEXT, IsRingable BOOLEAN);
CREATE TABLE Foundry (FoundryId INTEGER PRIMARY KEY, FoundryName TEXT, Town TEXT, YearOpened INTEGER, YearClosed INTEGER);
CREATE TABLE Bell (BellId INTEGER PRIMARY KEY, TowerId INTEGER REFERENCES Tower(TowerId), FoundryId INTEGER REFERENCES Foundry(FoundryId), Note TEXT, WeightKg REAL, DiameterCm REAL, YearCast INTEGER, YearRehung INTEGER, Inscription TEXT, IsCracked BOOLEAN);
CREATE TABLE Method (MethodId INTEGER PRIMARY KEY, MethodName TEXT, Class TEXT, Difficulty INTEGER);
CREATE TABLE Ringer (RingerId INTEGER PRIMARY KEY, FullName TEXT, Guild TEXT, BirthDate DATE, ElectedDate DATE);
CREATE TABLE Peal (PealId INTEGER PRIMARY KEY, TowerId INTEGER REFERENCES Tower(TowerId), MethodId INTEGER REFERENCES Method(MethodId), RungOn DATE, Changes INTEGER, DurationMinutes INTEGER, Occasion TEXT, Outcome TEXT);
CREATE TABLE PealBand (PealId INTEGER REFERENCES Peal(PealId), RingerId INTEGER REFERENCES Ringer(RingerId), RopePosition INTEGER, IsConductor BOOLEAN, PRIMARY KEY (PealId, RingerId));
