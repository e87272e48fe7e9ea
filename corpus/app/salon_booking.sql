CREATE TABLE branches (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  city TEXT,
  chairs INTEGER,
  opened_on DATE
);
CREATE TABLE stylists (
  id INTEGER PRIMARY KEY,
  branch_id INTEGER REFERENCES branches(id),
  name TEXT NOT NULL,
  level TEXT,
  commission_pct INTEGER,
  hired_on DATE,
  active BOOLEAN
);
CREATE TABLE clients (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  email TEXT,
  phone TEXT,
  date_of_birth DATE,
  sms_opt_in BOOLEAN,
  created_at DATETIME,
  deleted_at DATETIME
);
CREATE TABLE services (
  id INTEGER PRIMARY KEY,
  name TEXT,
  category TEXT,
  duration_minutes INTEGER,
  list_price_cents INTEGER
);
CREATE TABLE appointments (
  id INTEGER PRIMARY KEY,
  client_id INTEGER REFERENCES clients(id),
  stylist_id INTEGER REFERENCES stylists(id),
  service_id INTEGER REFERENCES services(id),
  status TEXT,
  source TEXT,
  created_at DATETIME,
  starts_at DATETIME,
  price_cents INTEGER,
  tip_cents INTEGER,
  rating INTEGER,
  notes TEXT
);
