CREATE TABLE coasts (
  coast_id INTEGER PRIMARY KEY,
  coast_name TEXT,
  sea TEXT,
  length_km INTEGER,
  country TEXT
);

CREATE TABLE lighthouses (
  lh_id INTEGER PRIMARY KEY,
  lh_name TEXT,
  coast_id INTEGER REFERENCES coasts (coast_id),
  built INTEGER,
  tower_ht REAL,
  range_nm INTEGER,
  steps INTEGER,
  material TEXT,
  automated BOOLEAN,
  annual_visitors INTEGER
);

CREATE TABLE keepers (
  keeper_id INTEGER PRIMARY KEY,
  first_nm TEXT,
  last_nm TEXT,
  born DATE,
  hometown TEXT
);

CREATE TABLE postings (
  posting_id INTEGER PRIMARY KEY,
  keeper_id INTEGER REFERENCES keepers (keeper_id),
  lh_id INTEGER REFERENCES lighthouses (lh_id),
  from_yr INTEGER,
  to_yr INTEGER,
  wage REAL
);

CREATE TABLE wrecks (
  wreck_id INTEGER PRIMARY KEY,
  vessel TEXT,
  yr INTEGER,
  lives_lost INTEGER,
  tonnage INTEGER,
  nearest_lh INTEGER REFERENCES lighthouses (lh_id),
  cause TEXT
);
