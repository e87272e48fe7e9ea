CREATE TABLE locations (
  location_id INTEGER PRIMARY KEY,
  location_name TEXT,
  city TEXT,
  country TEXT,
  desks INTEGER,
  monthly_lease DECIMAL(10,2),
  opened_at DATE
);

CREATE TABLE companies (
  company_id INTEGER PRIMARY KEY,
  company_name TEXT,
  industry TEXT,
  website TEXT,
  billing_city TEXT,
  billing_country TEXT,
  vat_number TEXT
);

CREATE TABLE plans (
  plan_id INTEGER PRIMARY KEY,
  plan_name TEXT,
  monthly_fee DECIMAL(10,2),
  included_hours INTEGER,
  has_locker BOOLEAN
);

CREATE TABLE members (
  member_id INTEGER PRIMARY KEY,
  full_name TEXT,
  email TEXT,
  phone TEXT,
  job_title TEXT,
  city TEXT,
  company_id INTEGER REFERENCES companies (company_id),
  plan_id INTEGER REFERENCES plans (plan_id),
  monthly_fee DECIMAL(10,2),
  joined_at DATE,
  cancelled_at DATE,
  is_student BOOLEAN
);

CREATE TABLE rooms (
  room_id INTEGER PRIMARY KEY,
  room_name TEXT,
  location_id INTEGER REFERENCES locations (location_id),
  seats INTEGER,
  hourly_rate DECIMAL(10,2),
  has_screen BOOLEAN
);

CREATE TABLE reservations (
  reservation_id INTEGER PRIMARY KEY,
  room_id INTEGER REFERENCES rooms (room_id),
  member_id INTEGER REFERENCES members (member_id),
  created_at DATETIME,
  starts_at DATETIME,
  hours REAL,
  hourly_rate DECIMAL(10,2),
  attendees INTEGER,
  no_show BOOLEAN
);

CREATE TABLE invoices (
  invoice_id INTEGER PRIMARY KEY,
  member_id INTEGER REFERENCES members (member_id),
  issued_at DATE,
  due_at DATE,
  paid_at DATE,
  net_amount DECIMAL(10,2),
  vat_amount DECIMAL(10,2)
);

CREATE TABLE hosts (
  host_id INTEGER PRIMARY KEY,
  full_name TEXT,
  role TEXT,
  location_id INTEGER REFERENCES locations (location_id),
  hired_at DATE,
  salary DECIMAL(10,2),
  manager_id INTEGER REFERENCES hosts (host_id)
);
