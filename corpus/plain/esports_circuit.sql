CREATE TABLE org (
  orgID INTEGER PRIMARY KEY,
  orgName TEXT,
  region TEXT,
  founded INTEGER,
  owner TEXT,
  net_worth REAL
);

CREATE TABLE gamer (
  gamerID INTEGER PRIMARY KEY,
  handle TEXT,
  real_name TEXT,
  age INTEGER,
  country TEXT,
  orgID INTEGER REFERENCES org (orgID),
  apm INTEGER,
  followers INTEGER,
  salary INTEGER
);

CREATE TABLE title (
  titleID INTEGER PRIMARY KEY,
  game_name TEXT,
  developer TEXT,
  genre TEXT,
  release_yr INTEGER,
  team_size INTEGER
);

CREATE TABLE event (
  eventID INTEGER PRIMARY KEY,
  event_name TEXT,
  titleID INTEGER REFERENCES title (titleID),
  venue TEXT,
  prize_pool INTEGER,
  peak_viewers INTEGER,
  held DATE,
  champion INTEGER REFERENCES org (orgID),
  finalist INTEGER REFERENCES org (orgID)
);

CREATE TABLE stats (
  gamerID INTEGER REFERENCES gamer (gamerID),
  eventID INTEGER REFERENCES event (eventID),
  kills INTEGER,
  deaths INTEGER,
  assists INTEGER,
  mvp BOOLEAN,
  PRIMARY KEY (gamerID, eventID)
);
