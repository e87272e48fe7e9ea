CREATE TABLE Runners (
  RunnerNo INTEGER PRIMARY KEY,
  Given TEXT,
  Family TEXT,
  Nation TEXT,
  DateOfBirth DATE,
  HeightCm INTEGER,
  WeightKg REAL,
  PB_mins REAL,
  ClubNo INTEGER REFERENCES RunClubs (ClubNo)
);

CREATE TABLE RunClubs (
  ClubNo INTEGER PRIMARY KEY,
  ClubName TEXT,
  Town TEXT,
  Since INTEGER,
  AnnualDues REAL,
  MemberCount INTEGER
);

CREATE TABLE Races (
  RaceNo INTEGER PRIMARY KEY,
  RaceName TEXT,
  HostCity TEXT,
  RaceDate DATE,
  DistKm REAL,
  Climb_m INTEGER,
  Entrants INTEGER,
  Terrain TEXT
);

CREATE TABLE Finishes (
  RunnerNo INTEGER REFERENCES Runners (RunnerNo),
  RaceNo INTEGER REFERENCES Races (RaceNo),
  Place INTEGER,
  TimeMins REAL,
  Prize INTEGER,
  Shoe TEXT,
  PRIMARY KEY (RunnerNo, RaceNo)
);
