CREATE TABLE locations (
  id INTEGER PRIMARY KEY,
  name VARCHAR(50),
  weekly_budget DECIMAL(8,2)
);
CREATE TABLE workers (
  id INTEGER PRIMARY KEY,
  name VARCHAR(80),
  mobile VARCHAR(20),
  contracted_hours INTEGER,
  hourly_pay DECIMAL(5,2),
  date_of_birth DATE,
  keyholder TINYINT(1),
  archived_at TIMESTAMP
);
CREATE TABLE shifts (
  id INTEGER PRIMARY KEY,
  location_id INTEGER REFERENCES locations(id),
  worker_id INTEGER REFERENCES workers(id),
  position VARCHAR(14),
  shift_date DATE,
  slot VARCHAR(8),
  rostered_hours DECIMAL(4,2),
  clocked_hours DECIMAL(4,2),
  break_minutes INTEGER,
  late_minutes INTEGER,
  published TINYINT(1)
);
CREATE TABLE swap_requests (
  id INTEGER PRIMARY KEY,
  shift_id INTEGER REFERENCES shifts(id),
  from_worker_id INTEGER REFERENCES workers(id),
  to_worker_id INTEGER REFERENCES workers(id),
  reason VARCHAR(14),
  state VARCHAR(10),
  requested_at TIMESTAMP
);
