CREATE TABLE showrooms (
  id INTEGER PRIMARY KEY,
  name TEXT,
  floor_area_sqm INTEGER
);
CREATE TABLE employees (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  role TEXT,
  day_rate REAL,
  work_phone TEXT,
  mobile_phone TEXT,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE lead_sources (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE addresses (
  id INTEGER PRIMARY KEY,
  line1 TEXT,
  town TEXT,
  postcode TEXT
);
CREATE TABLE customers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  email TEXT,
  is_trade BOOLEAN,
  lead_source_id INTEGER REFERENCES lead_sources(id),
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE door_styles (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE projects (
  id INTEGER PRIMARY KEY,
  ref TEXT,
  customer_id INTEGER REFERENCES customers(id),
  showroom_id INTEGER REFERENCES showrooms(id),
  door_style_id INTEGER REFERENCES door_styles(id),
  designer_id INTEGER REFERENCES employees(id),
  surveyor_id INTEGER REFERENCES employees(id),
  site_address_id INTEGER REFERENCES addresses(id),
  billing_address_id INTEGER REFERENCES addresses(id),
  stage TEXT,
  quoted_price REAL,
  agreed_price REAL,
  quoted_on DATE,
  completed_on DATE,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE suppliers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  lead_time_days INTEGER,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE product_groups (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE products (
  id INTEGER PRIMARY KEY,
  name TEXT,
  sku TEXT,
  product_group_id INTEGER REFERENCES product_groups(id),
  supplier_id INTEGER REFERENCES suppliers(id),
  cost_price REAL,
  list_price REAL,
  is_discontinued BOOLEAN,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE project_items (
  id INTEGER PRIMARY KEY,
  project_id INTEGER REFERENCES projects(id),
  product_id INTEGER REFERENCES products(id),
  quantity INTEGER,
  unit_price REAL,
  line_total REAL
);
CREATE TABLE snag_types (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE snags (
  id INTEGER PRIMARY KEY,
  project_id INTEGER REFERENCES projects(id),
  snag_type_id INTEGER REFERENCES snag_types(id),
  raised_on DATE,
  resolved_on DATE,
  rework_cost REAL
);
CREATE TABLE receipts (
  id INTEGER PRIMARY KEY,
  project_id INTEGER REFERENCES projects(id),
  kind TEXT,
  amount REAL,
  received_on DATE
);
