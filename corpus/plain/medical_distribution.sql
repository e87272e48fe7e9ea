CREATE TABLE health_groups (
  group_id INTEGER PRIMARY KEY,
  group_name TEXT,
  hq_city TEXT
);

CREATE TABLE facilities (
  facility_id INTEGER PRIMARY KEY,
  facility_name TEXT,
  group_id INTEGER REFERENCES health_groups (group_id),
  facility_type TEXT,
  beds INTEGER,
  city TEXT,
  state TEXT,
  phone TEXT,
  tax_exempt BOOLEAN
);

CREATE TABLE reps (
  rep_id INTEGER PRIMARY KEY,
  rep_name TEXT,
  email TEXT,
  home_state TEXT,
  hire_date DATE,
  annual_target DECIMAL(10,2),
  manager_id INTEGER REFERENCES reps (rep_id)
);

CREATE TABLE manufacturers (
  mfr_id INTEGER PRIMARY KEY,
  mfr_name TEXT,
  country TEXT,
  phone TEXT
);

CREATE TABLE supplies (
  supply_id INTEGER PRIMARY KEY,
  supply_name TEXT,
  mfr_id INTEGER REFERENCES manufacturers (mfr_id),
  product_class TEXT,
  units_per_box INTEGER,
  catalog_price DECIMAL(10,2),
  sterile BOOLEAN,
  latex_free BOOLEAN
);

CREATE TABLE lots (
  lot_id INTEGER PRIMARY KEY,
  lot_code TEXT,
  supply_id INTEGER REFERENCES supplies (supply_id),
  made_date DATE,
  received_date DATE,
  expiry_date DATE,
  boxes_received INTEGER,
  boxes_left INTEGER,
  box_cost DECIMAL(10,2),
  recalled BOOLEAN
);

CREATE TABLE requisitions (
  req_id INTEGER PRIMARY KEY,
  facility_id INTEGER REFERENCES facilities (facility_id),
  rep_id INTEGER REFERENCES reps (rep_id),
  req_date DATE,
  need_date DATE,
  ship_date DATE,
  paid_date DATE,
  priority TEXT,
  ship_city TEXT,
  ship_state TEXT,
  ship_method TEXT,
  ship_cost DECIMAL(10,2)
);

CREATE TABLE picks (
  pick_id INTEGER PRIMARY KEY,
  req_id INTEGER REFERENCES requisitions (req_id),
  lot_id INTEGER REFERENCES lots (lot_id),
  boxes INTEGER,
  box_price DECIMAL(10,2),
  rebate_rate REAL
);
