CREATE TABLE Stable (
  StableID INTEGER PRIMARY KEY,
  StableName TEXT,
  Trainer TEXT,
  County TEXT,
  Boxes INTEGER,
  YearEst INTEGER
);

CREATE TABLE Horse (
  HorseID INTEGER PRIMARY KEY,
  HorseName TEXT,
  StableID INTEGER REFERENCES Stable (StableID),
  Foaled INTEGER,
  Colour TEXT,
  Sex TEXT,
  Hands REAL,
  Sire INTEGER REFERENCES Horse (HorseID),
  Dam INTEGER REFERENCES Horse (HorseID),
  Earnings INTEGER
);

CREATE TABLE Jockey (
  JockeyID INTEGER PRIMARY KEY,
  JockeyName TEXT,
  Age INTEGER,
  WeightLb INTEGER,
  CareerWins INTEGER,
  Country TEXT
);

CREATE TABLE Race (
  RaceID INTEGER PRIMARY KEY,
  RaceTitle TEXT,
  Course TEXT,
  RunOn DATE,
  Furlongs INTEGER,
  Purse INTEGER,
  Going TEXT
);

CREATE TABLE Run (
  RaceID INTEGER REFERENCES Race (RaceID),
  HorseID INTEGER REFERENCES Horse (HorseID),
  JockeyID INTEGER REFERENCES Jockey (JockeyID),
  FinishPos INTEGER,
  Odds REAL,
  PRIMARY KEY (RaceID, HorseID)
);
