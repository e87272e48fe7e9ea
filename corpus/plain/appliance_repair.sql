CREATE TABLE household (
  household_id INTEGER PRIMARY KEY,
  contact_name TEXT,
  phone TEXT,
  email TEXT,
  street TEXT,
  city TEXT,
  zip TEXT,
  since_date DATE,
  on_care_plan BOOLEAN
);

CREATE TABLE brand (
  brand_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  hotline TEXT
);

CREATE TABLE appliance (
  appliance_id INTEGER PRIMARY KEY,
  serial_no TEXT,
  household_id INTEGER REFERENCES household (household_id),
  brand_id INTEGER REFERENCES brand (brand_id),
  kind TEXT,
  model TEXT,
  purchase_date DATE,
  warranty_end DATE,
  purchase_price DECIMAL(10,2)
);

CREATE TABLE engineer (
  engineer_id INTEGER PRIMARY KEY,
  name TEXT,
  phone TEXT,
  city TEXT,
  skill_level TEXT,
  hire_date DATE,
  hourly_rate DECIMAL(10,2),
  gas_certified BOOLEAN,
  lead_id INTEGER REFERENCES engineer (engineer_id)
);

CREATE TABLE work_order (
  wo_no INTEGER PRIMARY KEY,
  appliance_id INTEGER REFERENCES appliance (appliance_id),
  engineer_id INTEGER REFERENCES engineer (engineer_id),
  logged_date DATE,
  appointment_date DATE,
  closed_date DATE,
  symptom TEXT,
  status TEXT,
  labor_hours REAL,
  labor_rate DECIMAL(10,2),
  callout_fee DECIMAL(10,2),
  under_warranty BOOLEAN,
  service_city TEXT,
  feedback_score INTEGER
);

CREATE TABLE distributor (
  distributor_id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  country TEXT,
  phone TEXT
);

CREATE TABLE spare (
  spare_id INTEGER PRIMARY KEY,
  name TEXT,
  distributor_id INTEGER REFERENCES distributor (distributor_id),
  bin TEXT,
  cost DECIMAL(10,2),
  price DECIMAL(10,2),
  on_hand INTEGER,
  reorder_level INTEGER
);

CREATE TABLE spare_used (
  wo_no INTEGER REFERENCES work_order (wo_no),
  spare_id INTEGER REFERENCES spare (spare_id),
  quantity INTEGER,
  price DECIMAL(10,2),
  PRIMARY KEY (wo_no, spare_id)
);

CREATE TABLE payment (
  payment_id INTEGER PRIMARY KEY,
  wo_no INTEGER REFERENCES work_order (wo_no),
  payment_date DATE,
  amount DECIMAL(10,2),
  method TEXT
);
