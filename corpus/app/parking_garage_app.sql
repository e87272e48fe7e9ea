CREATE TABLE garages (
  id INTEGER PRIMARY KEY,
  name TEXT,
  spaces INTEGER,
  hourly_rate_cents INTEGER,
  is_covered BOOLEAN
);
CREATE TABLE drivers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  email TEXT,
  accessible_badge BOOLEAN,
  created_at DATETIME
);
CREATE TABLE vehicles (
  id INTEGER PRIMARY KEY,
  driver_id INTEGER REFERENCES drivers(id),
  plate TEXT,
  size_class TEXT,
  is_electric BOOLEAN
);
CREATE TABLE stays (
  id INTEGER PRIMARY KEY,
  vehicle_id INTEGER REFERENCES vehicles(id),
  garage_id INTEGER REFERENCES garages(id),
  level INTEGER,
  entered_at DATETIME,
  exited_at DATETIME,
  minutes INTEGER,
  fee_cents INTEGER,
  paid_via TEXT,
  prebooked BOOLEAN
);
CREATE TABLE permits (
  id INTEGER PRIMARY KEY,
  driver_id INTEGER REFERENCES drivers(id),
  kind TEXT,
  monthly_cents INTEGER,
  valid_from DATE,
  valid_to DATE
);
CREATE TABLE citations (
  id INTEGER PRIMARY KEY,
  vehicle_id INTEGER REFERENCES vehicles(id),
  notice_no TEXT,
  offence TEXT,
  fine_cents INTEGER,
  status TEXT,
  warden TEXT,
  issued_at DATETIME
);
