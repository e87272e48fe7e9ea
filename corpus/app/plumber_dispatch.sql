CREATE TABLE customers (
  id INTEGER PRIMARY KEY,
  name VARCHAR(120),
  kind VARCHAR(12),
  suburb VARCHAR(40),
  phone VARCHAR(20),
  on_service_plan BOOLEAN,
  heard_via VARCHAR(20),
  created_at DATETIME
);
CREATE TABLE technicians (
  id INTEGER PRIMARY KEY,
  name VARCHAR(80),
  grade VARCHAR(12),
  gas_certified BOOLEAN,
  hourly_cost DECIMAL(6,2)
);
CREATE TABLE jobs (
  id INTEGER PRIMARY KEY,
  job_number VARCHAR(10),
  customer_id INTEGER REFERENCES customers(id),
  lead_tech_id INTEGER REFERENCES technicians(id),
  helper_id INTEGER REFERENCES technicians(id),
  work_type VARCHAR(20),
  status VARCHAR(12),
  emergency BOOLEAN,
  is_callback BOOLEAN,
  quoted_price DECIMAL(9,2),
  final_price DECIMAL(9,2),
  labour_minutes INTEGER,
  drive_minutes INTEGER,
  called_at DATETIME,
  scheduled_for DATETIME
);
CREATE TABLE parts (
  id INTEGER PRIMARY KEY,
  name VARCHAR(60),
  wholesaler VARCHAR(30),
  unit_cost DECIMAL(8,2),
  on_hand INTEGER
);
CREATE TABLE job_parts (
  id INTEGER PRIMARY KEY,
  job_id INTEGER REFERENCES jobs(id),
  part_id INTEGER REFERENCES parts(id),
  qty INTEGER
);
