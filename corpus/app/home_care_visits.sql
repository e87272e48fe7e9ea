CREATE TABLE clients (
  id INTEGER PRIMARY KEY,
  full_name VARCHAR(100),
  date_of_birth DATE,
  patch VARCHAR(20),
  funding VARCHAR(20),
  dependency SMALLINT,
  lives_alone BOOLEAN,
  next_of_kin_phone VARCHAR(20),
  care_started_on DATE,
  review_due_on DATE
);
CREATE TABLE carers (
  id INTEGER PRIMARY KEY,
  full_name VARCHAR(100),
  contract VARCHAR(20),
  pay_rate NUMERIC(5,2),
  drives BOOLEAN,
  background_check_on DATE
);
CREATE TABLE visits (
  id INTEGER PRIMARY KEY,
  client_id INTEGER REFERENCES clients(id),
  carer_id INTEGER REFERENCES carers(id),
  slot VARCHAR(10),
  scheduled_at TIMESTAMP,
  planned_mins SMALLINT,
  outcome VARCHAR(12),
  actual_mins SMALLINT,
  late_mins SMALLINT,
  travel_miles NUMERIC(4,1),
  billed NUMERIC(6,2)
);
CREATE TABLE medication_records (
  id INTEGER PRIMARY KEY,
  visit_id INTEGER REFERENCES visits(id),
  medicine VARCHAR(40),
  result CHAR(1)
);
CREATE TABLE concerns (
  id INTEGER PRIMARY KEY,
  client_id INTEGER REFERENCES clients(id),
  topic VARCHAR(20),
  details TEXT,
  raised_on DATE,
  closed_on DATE
);
