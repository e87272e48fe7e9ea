CREATE TABLE federation (
  fed TEXT PRIMARY KEY,
  fed_name TEXT,
  continent TEXT,
  num_clubs INTEGER,
  joined INTEGER
);

CREATE TABLE player (
  pid INTEGER PRIMARY KEY,
  pname TEXT,
  fed TEXT REFERENCES federation (fed),
  elo INTEGER,
  peak_elo INTEGER,
  birthyear INTEGER,
  title TEXT,
  world_rank INTEGER,
  sex TEXT
);

CREATE TABLE tourney (
  tid INTEGER PRIMARY KEY,
  tname TEXT,
  city TEXT,
  startdate DATE,
  rounds INTEGER,
  prizefund INTEGER,
  entry_fee REAL
);

CREATE TABLE game (
  gid INTEGER PRIMARY KEY,
  tid INTEGER REFERENCES tourney (tid),
  white INTEGER REFERENCES player (pid),
  black INTEGER REFERENCES player (pid),
  result TEXT,
  moves INTEGER,
  opening TEXT,
  minutes INTEGER
);
