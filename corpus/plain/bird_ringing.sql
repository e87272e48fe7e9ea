CREATE TABLE species (
  sp_code TEXT PRIMARY KEY,
  eng_name TEXT,
  sci_name TEXT,
  family TEXT,
  wingspan_cm REAL,
  avg_weight REAL,
  clutch INTEGER,
  migratory BOOLEAN
);

CREATE TABLE reserve (
  res_no INTEGER PRIMARY KEY,
  res_name TEXT,
  county TEXT,
  habitat TEXT,
  acres INTEGER,
  designated INTEGER,
  hides INTEGER
);

CREATE TABLE observer (
  obs_no INTEGER PRIMARY KEY,
  forename TEXT,
  surname TEXT,
  yob INTEGER,
  permit TEXT,
  home_town TEXT
);

CREATE TABLE sighting (
  sight_no INTEGER PRIMARY KEY,
  sp_code TEXT REFERENCES species (sp_code),
  res_no INTEGER REFERENCES reserve (res_no),
  obs_no INTEGER REFERENCES observer (obs_no),
  seen_on DATE,
  how_many INTEGER,
  weather TEXT
);
