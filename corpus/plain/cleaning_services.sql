CREATE TABLE regions (
  region_id INTEGER PRIMARY KEY,
  name TEXT
);

CREATE TABLE clients (
  client_id INTEGER PRIMARY KEY,
  name TEXT,
  contact_name TEXT,
  phone TEXT,
  email TEXT,
  billing_city TEXT,
  billing_postcode TEXT,
  client_type TEXT,
  signed_up DATE,
  is_active BOOLEAN
);

CREATE TABLE premises (
  premises_id INTEGER PRIMARY KEY,
  name TEXT,
  client_id INTEGER REFERENCES clients (client_id),
  region_id INTEGER REFERENCES regions (region_id),
  city TEXT,
  postcode TEXT,
  floor_area INTEGER,
  has_alarm BOOLEAN
);

CREATE TABLE cleaners (
  cleaner_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  phone TEXT,
  city TEXT,
  hourly_pay DECIMAL(10,2),
  hired_date DATE,
  left_date DATE,
  has_car BOOLEAN,
  vetted BOOLEAN,
  supervisor_id INTEGER REFERENCES cleaners (cleaner_id)
);

CREATE TABLE services (
  service_id INTEGER PRIMARY KEY,
  name TEXT,
  category TEXT,
  hourly_price DECIMAL(10,2),
  min_hours REAL
);

CREATE TABLE visits (
  visit_id INTEGER PRIMARY KEY,
  premises_id INTEGER REFERENCES premises (premises_id),
  cleaner_id INTEGER REFERENCES cleaners (cleaner_id),
  booked_date DATE,
  planned_date DATE,
  done_date DATE,
  status TEXT,
  rating INTEGER,
  travel_cost DECIMAL(10,2),
  notes TEXT
);

CREATE TABLE visit_tasks (
  task_id INTEGER PRIMARY KEY,
  visit_id INTEGER REFERENCES visits (visit_id),
  service_id INTEGER REFERENCES services (service_id),
  hours REAL,
  hourly_price DECIMAL(10,2),
  discount REAL
);

CREATE TABLE statements (
  statement_id INTEGER PRIMARY KEY,
  client_id INTEGER REFERENCES clients (client_id),
  issue_date DATE,
  due_date DATE,
  total DECIMAL(10,2),
  paid_amount DECIMAL(10,2)
);

CREATE TABLE complaints (
  complaint_id INTEGER PRIMARY KEY,
  visit_id INTEGER REFERENCES visits (visit_id),
  received_date DATE,
  closed_date DATE,
  topic TEXT,
  upheld BOOLEAN
);
