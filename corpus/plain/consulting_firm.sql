CREATE TABLE offices (
  office_code INTEGER PRIMARY KEY,
  office_name TEXT,
  city TEXT,
  country TEXT,
  phone TEXT
);

CREATE TABLE practices (
  practice_code INTEGER PRIMARY KEY,
  practice_name TEXT,
  annual_budget DECIMAL(10,2)
);

CREATE TABLE staff (
  staff_no INTEGER PRIMARY KEY,
  given_name TEXT,
  family_name TEXT,
  job_title TEXT,
  email TEXT,
  phone TEXT,
  home_city TEXT,
  gender TEXT,
  date_of_birth DATE,
  date_hired DATE,
  date_left DATE,
  salary DECIMAL(10,2),
  bonus DECIMAL(10,2),
  standard_rate DECIMAL(10,2),
  office_code INTEGER REFERENCES offices (office_code),
  practice_code INTEGER REFERENCES practices (practice_code),
  manager_no INTEGER REFERENCES staff (staff_no)
);

CREATE TABLE clients (
  client_no INTEGER PRIMARY KEY,
  client_name TEXT,
  industry TEXT,
  city TEXT,
  country TEXT,
  phone TEXT,
  is_public_sector BOOLEAN,
  client_since DATE
);

CREATE TABLE engagements (
  engagement_no INTEGER PRIMARY KEY,
  engagement_name TEXT,
  client_no INTEGER REFERENCES clients (client_no),
  start_date DATE,
  planned_end DATE,
  actual_end DATE,
  fee_budget DECIMAL(10,2),
  stage TEXT
);

CREATE TABLE time_entries (
  entry_no INTEGER PRIMARY KEY,
  staff_no INTEGER REFERENCES staff (staff_no),
  engagement_no INTEGER REFERENCES engagements (engagement_no),
  work_date DATE,
  hours REAL,
  rate DECIMAL(10,2),
  billable BOOLEAN
);

CREATE TABLE fee_notes (
  note_no INTEGER PRIMARY KEY,
  engagement_no INTEGER REFERENCES engagements (engagement_no),
  raised_date DATE,
  due_date DATE,
  amount DECIMAL(10,2),
  billing_country TEXT,
  written_off BOOLEAN
);

CREATE TABLE receipts (
  receipt_no INTEGER PRIMARY KEY,
  note_no INTEGER REFERENCES fee_notes (note_no),
  received_date DATE,
  amount DECIMAL(10,2),
  method TEXT
);
