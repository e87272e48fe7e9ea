CREATE TABLE period (
  per_code TEXT PRIMARY KEY,
  per_name TEXT,
  start_mya REAL,
  end_mya REAL,
  era TEXT
);

CREATE TABLE taxon (
  tx_id INTEGER PRIMARY KEY,
  genus TEXT,
  feeding TEXT,
  len_m REAL,
  mass_kg INTEGER,
  per_code TEXT REFERENCES period (per_code),
  legs INTEGER,
  named_in INTEGER
);

CREATE TABLE digsite (
  site_id INTEGER PRIMARY KEY,
  site_name TEXT,
  country TEXT,
  rock TEXT,
  depth_m REAL
);

CREATE TABLE hunter (
  h_id INTEGER PRIMARY KEY,
  h_name TEXT,
  institute TEXT,
  yob INTEGER,
  papers INTEGER
);

CREATE TABLE fossil (
  cat_no INTEGER PRIMARY KEY,
  tx_id INTEGER REFERENCES taxon (tx_id),
  site_id INTEGER REFERENCES digsite (site_id),
  found_by INTEGER REFERENCES hunter (h_id),
  prepared_by INTEGER REFERENCES hunter (h_id),
  yr_found INTEGER,
  body_part TEXT,
  n_bones INTEGER,
  value_usd INTEGER,
  on_display BOOLEAN
);
