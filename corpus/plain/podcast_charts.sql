CREATE TABLE network (
  netid INTEGER PRIMARY KEY,
  netname TEXT,
  hq TEXT,
  launched INTEGER,
  ceo TEXT
);

CREATE TABLE show (
  showid INTEGER PRIMARY KEY,
  showtitle TEXT,
  netid INTEGER REFERENCES network (netid),
  genre TEXT,
  lang TEXT,
  subscribers INTEGER,
  avg_rating REAL,
  chart_pos INTEGER,
  explicit BOOLEAN
);

CREATE TABLE episode (
  epid INTEGER PRIMARY KEY,
  showid INTEGER REFERENCES show (showid),
  eptitle TEXT,
  aired DATE,
  runtime INTEGER,
  downloads INTEGER,
  season INTEGER
);

CREATE TABLE person (
  personid INTEGER PRIMARY KEY,
  name TEXT,
  age INTEGER,
  job TEXT,
  country TEXT,
  followers INTEGER
);

CREATE TABLE appearance (
  epid INTEGER REFERENCES episode (epid),
  personid INTEGER REFERENCES person (personid),
  fee REAL,
  capacity TEXT,
  PRIMARY KEY (epid, personid)
);
