CREATE TABLE agency (
  agcy_id INTEGER PRIMARY KEY,
  agcy_name TEXT,
  nation TEXT,
  budget_bn REAL,
  headcount INTEGER,
  formed INTEGER
);

CREATE TABLE rocket (
  rkt_id INTEGER PRIMARY KEY,
  rkt_name TEXT,
  agcy_id INTEGER REFERENCES agency (agcy_id),
  stages INTEGER,
  height_m REAL,
  thrust_kn INTEGER,
  max_payload_kg INTEGER,
  reusable BOOLEAN,
  unit_cost REAL
);

CREATE TABLE pad (
  pad_id INTEGER PRIMARY KEY,
  pad_name TEXT,
  spaceport TEXT,
  lat REAL,
  lon REAL
);

CREATE TABLE launch (
  flight_no INTEGER PRIMARY KEY,
  rkt_id INTEGER REFERENCES rocket (rkt_id),
  pad_id INTEGER REFERENCES pad (pad_id),
  liftoff DATE,
  outcome TEXT,
  crew_size INTEGER
);

CREATE TABLE satellite (
  norad INTEGER PRIMARY KEY,
  sat_name TEXT,
  flight_no INTEGER REFERENCES launch (flight_no),
  mass_kg INTEGER,
  orbit TEXT,
  purpose TEXT,
  altitude_km INTEGER,
  design_life INTEGER
);
