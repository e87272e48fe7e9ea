CREATE TABLE Forest (
  FID INTEGER PRIMARY KEY,
  FName TEXT,
  Province TEXT,
  Hectares INTEGER,
  Protected_Since INTEGER,
  Visitors INTEGER,
  Rangers INTEGER
);

CREATE TABLE TreeSpecies (
  SID INTEGER PRIMARY KEY,
  Common TEXT,
  Botanical TEXT,
  Evergreen BOOLEAN,
  MaxHeight REAL,
  Lifespan INTEGER
);

CREATE TABLE NotableTree (
  TID INTEGER PRIMARY KEY,
  Nickname TEXT,
  SID INTEGER REFERENCES TreeSpecies (SID),
  FID INTEGER REFERENCES Forest (FID),
  Height REAL,
  Girth REAL,
  EstAge INTEGER
);

CREATE TABLE Trail (
  TrailID INTEGER PRIMARY KEY,
  TrailName TEXT,
  FID INTEGER REFERENCES Forest (FID),
  Km REAL,
  Ascent INTEGER,
  Difficulty TEXT,
  DogsOK BOOLEAN
);

CREATE TABLE Wildfire (
  FireID INTEGER PRIMARY KEY,
  FID INTEGER REFERENCES Forest (FID),
  Started DATE,
  Burnt_Ha INTEGER,
  Cause TEXT,
  Days INTEGER,
  Firefighters INTEGER
);
