CREATE TABLE metro (
  metro_id INTEGER PRIMARY KEY,
  metro_name TEXT,
  country TEXT,
  pop_millions REAL,
  gdp_bn REAL,
  rank INTEGER
);

CREATE TABLE design_firm (
  firm_id INTEGER PRIMARY KEY,
  firm_name TEXT,
  based_in TEXT,
  founded INTEGER,
  partners INTEGER
);

CREATE TABLE tower (
  tower_id INTEGER PRIMARY KEY,
  name TEXT,
  metro_id INTEGER REFERENCES metro (metro_id),
  firm_id INTEGER REFERENCES design_firm (firm_id),
  height_ft INTEGER,
  floors INTEGER,
  lifts INTEGER,
  topped_out INTEGER,
  cost_m REAL,
  main_use TEXT
);

CREATE TABLE occupant (
  occ_id INTEGER PRIMARY KEY,
  name TEXT,
  tower_id INTEGER REFERENCES tower (tower_id),
  sector TEXT,
  sqft INTEGER,
  rent REAL,
  since INTEGER,
  workers INTEGER
);
