CREATE TABLE hosts (
  host_id INTEGER PRIMARY KEY,
  host_name TEXT,
  business_type TEXT,
  contact TEXT,
  city TEXT,
  phone TEXT,
  commission_pct REAL,
  contract_start DATE,
  contract_end DATE
);

CREATE TABLE routes (
  route_id INTEGER PRIMARY KEY,
  route_name TEXT,
  service_day TEXT
);

CREATE TABLE machines (
  machine_id INTEGER PRIMARY KEY,
  asset_tag TEXT,
  host_id INTEGER REFERENCES hosts (host_id),
  route_id INTEGER REFERENCES routes (route_id),
  model TEXT,
  placement TEXT,
  city TEXT,
  slots INTEGER,
  takes_cards BOOLEAN,
  refrigerated BOOLEAN,
  installed_on DATE,
  purchase_cost DECIMAL(10,2)
);

CREATE TABLE brands (
  brand_id INTEGER PRIMARY KEY,
  brand_name TEXT,
  country TEXT
);

CREATE TABLE snacks (
  snack_id INTEGER PRIMARY KEY,
  snack_name TEXT,
  brand_id INTEGER REFERENCES brands (brand_id),
  category TEXT,
  calories INTEGER,
  cost DECIMAL(10,2),
  standard_price DECIMAL(10,2),
  warehouse_qty INTEGER,
  sugar_free BOOLEAN
);

CREATE TABLE daily_sales (
  sale_id INTEGER PRIMARY KEY,
  machine_id INTEGER REFERENCES machines (machine_id),
  snack_id INTEGER REFERENCES snacks (snack_id),
  sale_date DATE,
  units INTEGER,
  price DECIMAL(10,2)
);

CREATE TABLE fillers (
  filler_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  phone TEXT,
  city TEXT,
  hired_on DATE,
  hourly_pay DECIMAL(10,2),
  supervisor_id INTEGER REFERENCES fillers (filler_id)
);

CREATE TABLE refills (
  refill_id INTEGER PRIMARY KEY,
  machine_id INTEGER REFERENCES machines (machine_id),
  filler_id INTEGER REFERENCES fillers (filler_id),
  visited_at DATETIME,
  cash_expected DECIMAL(10,2),
  cash_collected DECIMAL(10,2),
  minutes INTEGER
);

CREATE TABLE breakdowns (
  breakdown_id INTEGER PRIMARY KEY,
  machine_id INTEGER REFERENCES machines (machine_id),
  reported_on DATE,
  repaired_on DATE,
  fault TEXT,
  repair_cost DECIMAL(10,2)
);
