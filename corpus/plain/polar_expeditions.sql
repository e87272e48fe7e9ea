CREATE TABLE station (
  stn_id INTEGER PRIMARY KEY,
  stn_name TEXT,
  operator_country TEXT,
  yr_opened INTEGER,
  elev_m INTEGER,
  num_beds INTEGER,
  avg_temp REAL
);

CREATE TABLE explorer (
  eid INTEGER PRIMARY KEY,
  fullname TEXT,
  nationality TEXT,
  age INTEGER,
  sex TEXT,
  profession TEXT
);

CREATE TABLE expedition (
  exp_id INTEGER PRIMARY KEY,
  title TEXT,
  start_year INTEGER,
  days INTEGER,
  dist_km INTEGER,
  from_stn INTEGER REFERENCES station (stn_id),
  to_stn INTEGER REFERENCES station (stn_id),
  num_dogs INTEGER,
  outcome TEXT
);

CREATE TABLE crew (
  exp_id INTEGER REFERENCES expedition (exp_id),
  eid INTEGER REFERENCES explorer (eid),
  role TEXT,
  pay REAL,
  PRIMARY KEY (exp_id, eid)
);
