CREATE TABLE mtn_range (
  range_id INTEGER PRIMARY KEY,
  range_name TEXT,
  continent TEXT,
  length_km INTEGER
);

CREATE TABLE peak (
  peak_id INTEGER PRIMARY KEY,
  peak_name TEXT,
  range_id INTEGER REFERENCES mtn_range (range_id),
  metres INTEGER,
  prominence INTEGER,
  country TEXT,
  first_climbed INTEGER,
  rank INTEGER
);

CREATE TABLE climber (
  climber_id INTEGER PRIMARY KEY,
  name TEXT,
  citizenship TEXT,
  birth_date DATE,
  sex TEXT,
  num_summits INTEGER
);

CREATE TABLE attempt (
  att_id INTEGER PRIMARY KEY,
  peak_id INTEGER REFERENCES peak (peak_id),
  climber_id INTEGER REFERENCES climber (climber_id),
  yr INTEGER,
  season TEXT,
  route TEXT,
  success BOOLEAN,
  oxygen BOOLEAN,
  days INTEGER
);

CREATE TABLE hut (
  hut_id INTEGER PRIMARY KEY,
  hut_name TEXT,
  peak_id INTEGER REFERENCES peak (peak_id),
  altitude INTEGER,
  bunks INTEGER,
  nightly_rate REAL,
  warden TEXT
);
