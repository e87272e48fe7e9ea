CREATE TABLE Buildings (
  Id INTEGER PRIMARY KEY,
  Name TEXT,
  Street TEXT
);
CREATE TABLE Doors (
  Id INTEGER PRIMARY KEY,
  BuildingId INTEGER REFERENCES Buildings(Id),
  Name TEXT,
  Floor INTEGER,
  SecurityLevel INTEGER,
  IsExterior BIT
);
CREATE TABLE Cardholders (
  Id INTEGER PRIMARY KEY,
  FullName TEXT,
  Kind TEXT,
  Employer TEXT,
  Clearance INTEGER,
  SponsorId INTEGER REFERENCES Cardholders(Id),
  LeftOn DATE
);
CREATE TABLE Badges (
  Id INTEGER PRIMARY KEY,
  CardholderId INTEGER REFERENCES Cardholders(Id),
  Serial TEXT,
  Medium TEXT,
  Status TEXT,
  IssuedOn DATE,
  ExpiresOn DATE
);
CREATE TABLE Swipes (
  Id INTEGER PRIMARY KEY,
  BadgeId INTEGER REFERENCES Badges(Id),
  DoorId INTEGER REFERENCES Doors(Id),
  OccurredAt DATETIME,
  Direction TEXT,
  Granted BIT,
  DenyReason TEXT,
  HeldOpenSeconds INTEGER
);
