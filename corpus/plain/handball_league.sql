CREATE TABLE Club (
  ClubID INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT,
  Founded INTEGER,
  Titles INTEGER,
  Coach TEXT
);

CREATE TABLE Arena (
  ArenaID INTEGER PRIMARY KEY,
  Name TEXT,
  Seats INTEGER,
  Highest INTEGER,
  Lowest INTEGER,
  Average INTEGER,
  Town TEXT
);

CREATE TABLE Player (
  PlayerID INTEGER PRIMARY KEY,
  FName TEXT,
  LName TEXT,
  DOB DATE,
  Ht_cm INTEGER,
  Wt_kg INTEGER,
  Pos TEXT,
  Goals INTEGER,
  ClubID INTEGER REFERENCES Club (ClubID)
);

CREATE TABLE Fixture (
  FixID INTEGER PRIMARY KEY,
  PlayedOn DATE,
  HomeClub INTEGER REFERENCES Club (ClubID),
  AwayClub INTEGER REFERENCES Club (ClubID),
  HomeScore INTEGER,
  AwayScore INTEGER,
  ArenaID INTEGER REFERENCES Arena (ArenaID),
  Crowd INTEGER
);
