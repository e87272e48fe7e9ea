CREATE TABLE line (
  line_no INTEGER PRIMARY KEY,
  line_name TEXT,
  gauge_mm INTEGER,
  miles REAL,
  yr_open INTEGER,
  region TEXT,
  ridership INTEGER
);

CREATE TABLE halt (
  halt_id INTEGER PRIMARY KEY,
  name TEXT,
  town TEXT,
  platforms INTEGER,
  altitude INTEGER,
  line_no INTEGER REFERENCES line (line_no),
  staffed BOOLEAN
);

CREATE TABLE builder (
  bld_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  est INTEGER
);

CREATE TABLE loco (
  loco_no INTEGER PRIMARY KEY,
  name TEXT,
  bld_id INTEGER REFERENCES builder (bld_id),
  yr_built INTEGER,
  tons REAL,
  top_mph INTEGER,
  fuel TEXT,
  livery TEXT
);

CREATE TABLE service (
  svc_id INTEGER PRIMARY KEY,
  loco_no INTEGER REFERENCES loco (loco_no),
  origin INTEGER REFERENCES halt (halt_id),
  terminus INTEGER REFERENCES halt (halt_id),
  dep_time TEXT,
  mins INTEGER,
  fare REAL,
  coaches INTEGER,
  day_name TEXT
);
