CREATE TABLE Species (
  SpeciesID INTEGER PRIMARY KEY,
  CommonName TEXT,
  LatinName TEXT,
  Class TEXT,
  Diet TEXT,
  Lifespan INTEGER,
  WildPop INTEGER,
  Status TEXT
);

CREATE TABLE Enclosure (
  EncID INTEGER PRIMARY KEY,
  EncName TEXT,
  Biome TEXT,
  SqM INTEGER,
  Opened INTEGER,
  MaxAnimals INTEGER
);

CREATE TABLE Animal (
  AnimalID INTEGER PRIMARY KEY,
  Name TEXT,
  SpeciesID INTEGER REFERENCES Species (SpeciesID),
  EncID INTEGER REFERENCES Enclosure (EncID),
  Sex TEXT,
  Age INTEGER,
  Kg REAL,
  Mother INTEGER REFERENCES Animal (AnimalID),
  Origin TEXT
);

CREATE TABLE Keeper (
  KeeperID INTEGER PRIMARY KEY,
  Name TEXT,
  HireDate DATE,
  Salary REAL,
  YrsExp INTEGER
);

CREATE TABLE Cares_For (
  KeeperID INTEGER REFERENCES Keeper (KeeperID),
  AnimalID INTEGER REFERENCES Animal (AnimalID),
  HrsPerWeek INTEGER,
  PRIMARY KEY (KeeperID, AnimalID)
);
