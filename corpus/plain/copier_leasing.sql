CREATE TABLE lessee (
  lessee_key INTEGER PRIMARY KEY,
  legal_name TEXT,
  sector TEXT,
  city TEXT,
  province TEXT,
  phone TEXT,
  email TEXT,
  staff_count INTEGER,
  credit_grade TEXT
);

CREATE TABLE device_model (
  model_key INTEGER PRIMARY KEY,
  model_name TEXT,
  manufacturer TEXT,
  pages_per_min INTEGER,
  is_colour BOOLEAN,
  list_price DECIMAL(10,2),
  withdrawn_date DATE
);

CREATE TABLE personnel (
  person_key INTEGER PRIMARY KEY,
  given_name TEXT,
  family_name TEXT,
  job_role TEXT,
  city TEXT,
  hired_date DATE,
  annual_salary DECIMAL(10,2),
  manager_key INTEGER REFERENCES personnel (person_key)
);

CREATE TABLE lease (
  lease_key INTEGER PRIMARY KEY,
  lessee_key INTEGER REFERENCES lessee (lessee_key),
  person_key INTEGER REFERENCES personnel (person_key),
  signed_date DATE,
  start_date DATE,
  end_date DATE,
  terminated_date DATE,
  monthly_rent DECIMAL(10,2),
  cost_per_page REAL,
  free_pages INTEGER,
  billing_city TEXT,
  billing_province TEXT,
  status TEXT
);

CREATE TABLE device (
  device_key INTEGER PRIMARY KEY,
  serial_number TEXT,
  model_key INTEGER REFERENCES device_model (model_key),
  lease_key INTEGER REFERENCES lease (lease_key),
  install_city TEXT,
  install_date DATE,
  purchase_cost DECIMAL(10,2)
);

CREATE TABLE meter_read (
  read_key INTEGER PRIMARY KEY,
  device_key INTEGER REFERENCES device (device_key),
  read_date DATE,
  mono_pages INTEGER,
  colour_pages INTEGER,
  is_estimate BOOLEAN
);

CREATE TABLE callout (
  callout_key INTEGER PRIMARY KEY,
  device_key INTEGER REFERENCES device (device_key),
  logged_date DATE,
  target_date DATE,
  resolved_date DATE,
  problem TEXT,
  parts_cost DECIMAL(10,2)
);

CREATE TABLE consumable (
  consumable_key INTEGER PRIMARY KEY,
  item_name TEXT,
  kind TEXT,
  price DECIMAL(10,2),
  stock_level INTEGER,
  minimum_level INTEGER
);

CREATE TABLE supply_order (
  supply_key INTEGER PRIMARY KEY,
  lessee_key INTEGER REFERENCES lessee (lessee_key),
  consumable_key INTEGER REFERENCES consumable (consumable_key),
  order_date DATE,
  ship_date DATE,
  quantity INTEGER,
  price DECIMAL(10,2)
);
