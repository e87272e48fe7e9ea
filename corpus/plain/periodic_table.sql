CREATE TABLE element (
  atomic_no INTEGER PRIMARY KEY,
  symbol TEXT,
  el_name TEXT,
  atomic_mass REAL,
  density REAL,
  melt_k REAL,
  boil_k REAL,
  category TEXT,
  isotopes INTEGER,
  found_yr INTEGER,
  chemist_id INTEGER REFERENCES chemist (chemist_id)
);

CREATE TABLE chemist (
  chemist_id INTEGER PRIMARY KEY,
  chem_name TEXT,
  country TEXT,
  b_year INTEGER,
  d_year INTEGER,
  prizes INTEGER
);

CREATE TABLE mineral (
  min_id INTEGER PRIMARY KEY,
  min_name TEXT,
  hardness REAL,
  colour TEXT,
  lustre TEXT,
  crystal TEXT,
  price_g REAL
);

CREATE TABLE composition (
  min_id INTEGER REFERENCES mineral (min_id),
  atomic_no INTEGER REFERENCES element (atomic_no),
  pct REAL,
  PRIMARY KEY (min_id, atomic_no)
);

CREATE TABLE deposit (
  dep_id INTEGER PRIMARY KEY,
  min_id INTEGER REFERENCES mineral (min_id),
  mine TEXT,
  nation TEXT,
  tonnes INTEGER,
  depth_m INTEGER
);
