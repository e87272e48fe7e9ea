CREATE TABLE regions (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE client_types (
  id INTEGER PRIMARY KEY,
  name TEXT,
  discount_pct REAL
);
CREATE TABLE staff (
  id INTEGER PRIMARY KEY,
  full_name TEXT,
  job_title TEXT,
  manager_id INTEGER REFERENCES staff(id),
  is_active BOOLEAN,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE clients (
  id INTEGER PRIMARY KEY,
  name TEXT,
  client_type_id INTEGER REFERENCES client_types(id),
  region_id INTEGER REFERENCES regions(id),
  email TEXT,
  billing_email TEXT,
  credit_limit REAL,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE eras (
  id INTEGER PRIMARY KEY,
  name TEXT,
  start_year INTEGER
);
CREATE TABLE categories (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE warehouses (
  id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT
);
CREATE TABLE rails (
  id INTEGER PRIMARY KEY,
  code TEXT,
  warehouse_id INTEGER REFERENCES warehouses(id),
  capacity INTEGER
);
CREATE TABLE costumes (
  id INTEGER PRIMARY KEY,
  name TEXT,
  era_id INTEGER REFERENCES eras(id),
  category_id INTEGER REFERENCES categories(id),
  rail_id INTEGER REFERENCES rails(id),
  size TEXT,
  weekly_rate REAL,
  replacement_value REAL,
  purchase_value REAL,
  retired_on DATE,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE fabrics (
  id INTEGER PRIMARY KEY,
  name TEXT,
  dry_clean_only BOOLEAN
);
CREATE TABLE costume_fabrics (
  costume_id INTEGER REFERENCES costumes(id),
  fabric_id INTEGER REFERENCES fabrics(id)
);
CREATE TABLE hires (
  id INTEGER PRIMARY KEY,
  reference TEXT,
  client_id INTEGER REFERENCES clients(id),
  booked_by_id INTEGER REFERENCES staff(id),
  checked_in_by_id INTEGER REFERENCES staff(id),
  status TEXT,
  booked_on DATE,
  due_back_on DATE,
  returned_on DATE,
  deposit_amount REAL,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE hire_items (
  id INTEGER PRIMARY KEY,
  hire_id INTEGER REFERENCES hires(id),
  costume_id INTEGER REFERENCES costumes(id),
  weeks INTEGER,
  line_total REAL
);
CREATE TABLE damage_types (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE damage_reports (
  id INTEGER PRIMARY KEY,
  hire_item_id INTEGER REFERENCES hire_items(id),
  damage_type_id INTEGER REFERENCES damage_types(id),
  reported_on DATE,
  estimated_cost REAL,
  charged_cost REAL
);
CREATE TABLE payments (
  id INTEGER PRIMARY KEY,
  hire_id INTEGER REFERENCES hires(id),
  method TEXT,
  amount REAL,
  paid_on DATE
);
