CREATE TABLE beekeeper (
  bk_id INTEGER PRIMARY KEY,
  bk_name TEXT,
  village TEXT,
  age INTEGER,
  yrs_keeping INTEGER,
  certified BOOLEAN
);

CREATE TABLE apiary (
  ap_id INTEGER PRIMARY KEY,
  ap_name TEXT,
  bk_id INTEGER REFERENCES beekeeper (bk_id),
  setting TEXT,
  elevation INTEGER,
  forage TEXT,
  set_up INTEGER
);

CREATE TABLE hive (
  hive_no INTEGER PRIMARY KEY,
  ap_id INTEGER REFERENCES apiary (ap_id),
  design TEXT,
  frames INTEGER,
  bee_count INTEGER,
  strain TEXT,
  queen_age INTEGER,
  temper TEXT
);

CREATE TABLE harvest (
  harv_id INTEGER PRIMARY KEY,
  hive_no INTEGER REFERENCES hive (hive_no),
  harv_date DATE,
  kg REAL,
  moisture REAL,
  variety TEXT,
  price_kg REAL
);

CREATE TABLE inspection (
  insp_id INTEGER PRIMARY KEY,
  hive_no INTEGER REFERENCES hive (hive_no),
  insp_date DATE,
  inspector TEXT,
  mites INTEGER,
  disease TEXT
);
