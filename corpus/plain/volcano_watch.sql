CREATE TABLE nation (
  code TEXT PRIMARY KEY,
  name TEXT,
  population INTEGER,
  area_km2 REAL,
  region TEXT,
  gdp REAL
);

CREATE TABLE volcano (
  vid INTEGER PRIMARY KEY,
  name TEXT,
  nation_code TEXT REFERENCES nation (code),
  height INTEGER,
  vtype TEXT,
  is_active BOOLEAN,
  num_craters INTEGER
);

CREATE TABLE eruption (
  er_id INTEGER PRIMARY KEY,
  vid INTEGER REFERENCES volcano (vid),
  yr INTEGER,
  vei INTEGER,
  deaths INTEGER,
  duration_days INTEGER,
  evacuated INTEGER
);

CREATE TABLE observatory (
  obs_id INTEGER PRIMARY KEY,
  obsname TEXT,
  established INTEGER,
  staff INTEGER,
  vid INTEGER REFERENCES volcano (vid)
);
