CREATE TABLE Crossing (CrossingId INTEGER PRIMARY KEY, CrossingName TEXT, Borough TEXT, RoadClass TEXT, SpeedLimitMph INTEGER, StretchMetres INTEGER, HasTunnel BOOLEAN, BreedingWater TEXT, RegisteredYear INTEGER);
CREATE TABLE Patroller (PatrollerId INTEGER PRIMARY KEY, FirstName TEXT, Surname TEXT, Phone TEXT, JoinedOn DATE, IsFirstAider BOOLEAN);
CREATE TABLE Patrol (PatrolId INTEGER PRIMARY KEY, CrossingId INTEGER REFERENCES Crossing(CrossingId), LeaderId INTEGER REFERENCES Patroller(PatrollerId), PatrolDate DATE, MinutesOut INTEGER, AirTempC REAL, Rain TEXT, MoonPhase TEXT, Helpers INTEGER, VehiclesPassed INTEGER);
CREATE TABLE Species (SpeciesId INTEGER PRIMARY KEY, CommonName TEXT, AnimalGroup TEXT, IsProtected BOOLEAN);
CREATE TABLE Tally (TallyId INTEGER PRIMARY KEY, PatrolId INTEGER REFERENCES Patrol(PatrolId), SpeciesId INTEGER REFERENCES Species(SpeciesId), Heading TEXT, Rescued INTEGER, Killed INTEGER, Injured INTEGER);
