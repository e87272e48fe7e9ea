CREATE TABLE site (
  site_id INTEGER PRIMARY KEY,
  site_name TEXT,
  city TEXT,
  county TEXT,
  phone TEXT,
  opened_date DATE,
  has_cctv BOOLEAN
);

CREATE TABLE unit (
  unit_id INTEGER PRIMARY KEY,
  door_no TEXT,
  site_id INTEGER REFERENCES site (site_id),
  floor_no INTEGER,
  area_sqm REAL,
  climate_controlled BOOLEAN,
  drive_up BOOLEAN,
  list_rent DECIMAL(10,2),
  is_vacant BOOLEAN
);

CREATE TABLE tenant (
  tenant_id INTEGER PRIMARY KEY,
  forename TEXT,
  surname TEXT,
  company TEXT,
  email TEXT,
  phone TEXT,
  city TEXT,
  county TEXT,
  birth_date DATE,
  heard_via TEXT
);

CREATE TABLE clerk (
  clerk_id INTEGER PRIMARY KEY,
  clerk_name TEXT,
  position TEXT,
  start_date DATE,
  salary DECIMAL(10,2),
  manager_id INTEGER REFERENCES clerk (clerk_id)
);

CREATE TABLE agreement (
  agreement_id INTEGER PRIMARY KEY,
  unit_id INTEGER REFERENCES unit (unit_id),
  tenant_id INTEGER REFERENCES tenant (tenant_id),
  clerk_id INTEGER REFERENCES clerk (clerk_id),
  signed_date DATE,
  move_in_date DATE,
  notice_date DATE,
  move_out_date DATE,
  agreed_rent DECIMAL(10,2),
  deposit DECIMAL(10,2),
  insured_value DECIMAL(10,2),
  billing_city TEXT,
  direct_debit BOOLEAN
);

CREATE TABLE charge (
  charge_id INTEGER PRIMARY KEY,
  agreement_id INTEGER REFERENCES agreement (agreement_id),
  charge_type TEXT,
  due_date DATE,
  paid_date DATE,
  amount DECIMAL(10,2)
);

CREATE TABLE merchandise (
  sku_id INTEGER PRIMARY KEY,
  description TEXT,
  shelf_price DECIMAL(10,2),
  stock_qty INTEGER
);

CREATE TABLE counter_sale (
  sale_id INTEGER PRIMARY KEY,
  tenant_id INTEGER REFERENCES tenant (tenant_id),
  sku_id INTEGER REFERENCES merchandise (sku_id),
  sold_date DATE,
  qty INTEGER,
  price_each DECIMAL(10,2)
);
