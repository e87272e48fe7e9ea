CREATE TABLE island (
  isl_id INTEGER PRIMARY KEY,
  isl_name TEXT,
  archipelago TEXT,
  inhabitants INTEGER,
  sq_km REAL,
  highest_pt INTEGER
);

CREATE TABLE port (
  port_code TEXT PRIMARY KEY,
  port_name TEXT,
  isl_id INTEGER REFERENCES island (isl_id),
  berths INTEGER,
  depth REAL
);

CREATE TABLE operator (
  op_id INTEGER PRIMARY KEY,
  op_name TEXT,
  head_office TEXT,
  yr_est INTEGER,
  fleet_size INTEGER
);

CREATE TABLE vessel (
  imo INTEGER PRIMARY KEY,
  vname TEXT,
  op_id INTEGER REFERENCES operator (op_id),
  launched INTEGER,
  loa_m REAL,
  knots REAL,
  pax_cap INTEGER,
  car_cap INTEGER,
  flag TEXT
);

CREATE TABLE crossing (
  cr_id INTEGER PRIMARY KEY,
  imo INTEGER REFERENCES vessel (imo),
  dep_port TEXT REFERENCES port (port_code),
  arr_port TEXT REFERENCES port (port_code),
  sail_date DATE,
  duration INTEGER,
  adult_fare REAL,
  pax INTEGER,
  cancelled BOOLEAN
);
