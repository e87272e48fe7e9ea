CREATE TABLE publisher (
  PubId INTEGER PRIMARY KEY,
  PubName TEXT,
  Country TEXT,
  Started INTEGER,
  Employees INTEGER
);

CREATE TABLE boardgame (
  GameId INTEGER PRIMARY KEY,
  Title TEXT,
  PubId INTEGER REFERENCES publisher (PubId),
  Released INTEGER,
  MinPlayers INTEGER,
  MaxPlayers INTEGER,
  PlayMins INTEGER,
  MinAge INTEGER,
  Price REAL,
  Rank INTEGER,
  Theme TEXT
);

CREATE TABLE member (
  MemId INTEGER PRIMARY KEY,
  Nick TEXT,
  RealName TEXT,
  Age INTEGER,
  Joined DATE,
  Suburb TEXT
);

CREATE TABLE play (
  PlayId INTEGER PRIMARY KEY,
  GameId INTEGER REFERENCES boardgame (GameId),
  PlayedOn DATE,
  Host INTEGER REFERENCES member (MemId),
  Winner INTEGER REFERENCES member (MemId),
  WinScore INTEGER,
  NumPlayers INTEGER
);

CREATE TABLE owns (
  MemId INTEGER REFERENCES member (MemId),
  GameId INTEGER REFERENCES boardgame (GameId),
  Condition TEXT,
  Paid REAL,
  PRIMARY KEY (MemId, GameId)
);
