CREATE TABLE seasons (
  season_id INTEGER PRIMARY KEY,
  season_name TEXT,
  launch_date DATE
);

CREATE TABLE factories (
  factory_id INTEGER PRIMARY KEY,
  factory_name TEXT,
  city TEXT,
  country TEXT,
  contact_email TEXT,
  audit_score INTEGER,
  last_audit DATE
);

CREATE TABLE team_members (
  member_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  job_title TEXT,
  department TEXT,
  city TEXT,
  start_date DATE,
  birth_date DATE,
  salary DECIMAL(10,2),
  line_manager_id INTEGER REFERENCES team_members (member_id)
);

CREATE TABLE styles (
  style_id INTEGER PRIMARY KEY,
  style_name TEXT,
  season_id INTEGER REFERENCES seasons (season_id),
  factory_id INTEGER REFERENCES factories (factory_id),
  garment_type TEXT,
  fabric TEXT,
  gender TEXT,
  wholesale_price DECIMAL(10,2),
  rrp DECIMAL(10,2),
  landed_cost DECIMAL(10,2),
  is_carryover BOOLEAN
);

CREATE TABLE variants (
  variant_id INTEGER PRIMARY KEY,
  barcode TEXT,
  style_id INTEGER REFERENCES styles (style_id),
  colour TEXT,
  size TEXT,
  free_stock INTEGER,
  reserved_stock INTEGER
);

CREATE TABLE stockists (
  stockist_id INTEGER PRIMARY KEY,
  shop_name TEXT,
  owner_name TEXT,
  city TEXT,
  country TEXT,
  phone TEXT,
  email TEXT,
  doors INTEGER,
  credit_limit DECIMAL(10,2),
  account_manager_id INTEGER REFERENCES team_members (member_id)
);

CREATE TABLE wholesale_orders (
  order_ref INTEGER PRIMARY KEY,
  stockist_id INTEGER REFERENCES stockists (stockist_id),
  written_date DATE,
  window_end DATE,
  despatch_date DATE,
  status TEXT,
  ship_city TEXT,
  ship_country TEXT,
  shipping_fee DECIMAL(10,2),
  is_reorder BOOLEAN
);

CREATE TABLE order_rows (
  row_id INTEGER PRIMARY KEY,
  order_ref INTEGER REFERENCES wholesale_orders (order_ref),
  variant_id INTEGER REFERENCES variants (variant_id),
  units INTEGER,
  units_shipped INTEGER,
  unit_price DECIMAL(10,2),
  discount REAL
);

CREATE TABLE credit_notes (
  credit_id INTEGER PRIMARY KEY,
  order_ref INTEGER REFERENCES wholesale_orders (order_ref),
  credit_date DATE,
  reason TEXT,
  value DECIMAL(10,2)
);
