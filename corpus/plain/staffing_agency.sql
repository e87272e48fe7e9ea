CREATE TABLE client_firms (
  firm_id INTEGER PRIMARY KEY,
  firm_name TEXT,
  industry TEXT,
  city TEXT,
  country TEXT,
  phone TEXT,
  payment_terms INTEGER,
  account_opened DATE
);

CREATE TABLE consultants (
  consultant_id INTEGER PRIMARY KEY,
  forename TEXT,
  surname TEXT,
  desk TEXT,
  email TEXT,
  hire_date DATE,
  salary DECIMAL(10,2),
  manager_id INTEGER REFERENCES consultants (consultant_id)
);

CREATE TABLE temps (
  temp_id INTEGER PRIMARY KEY,
  forename TEXT,
  surname TEXT,
  city TEXT,
  phone TEXT,
  email TEXT,
  nationality TEXT,
  birth_date DATE,
  registered_date DATE,
  min_rate DECIMAL(10,2),
  has_car BOOLEAN,
  available BOOLEAN
);

CREATE TABLE skills (
  skill_id INTEGER PRIMARY KEY,
  skill_name TEXT
);

CREATE TABLE temp_skills (
  temp_id INTEGER REFERENCES temps (temp_id),
  skill_id INTEGER REFERENCES skills (skill_id),
  years INTEGER,
  PRIMARY KEY (temp_id, skill_id)
);

CREATE TABLE placements (
  placement_id INTEGER PRIMARY KEY,
  temp_id INTEGER REFERENCES temps (temp_id),
  firm_id INTEGER REFERENCES client_firms (firm_id),
  consultant_id INTEGER REFERENCES consultants (consultant_id),
  role TEXT,
  start_date DATE,
  planned_end DATE,
  actual_end DATE,
  pay_rate DECIMAL(10,2),
  charge_rate DECIMAL(10,2),
  work_city TEXT,
  went_permanent BOOLEAN
);

CREATE TABLE weekly_hours (
  sheet_id INTEGER PRIMARY KEY,
  placement_id INTEGER REFERENCES placements (placement_id),
  week_ending DATE,
  basic_hours REAL,
  overtime_hours REAL,
  approved BOOLEAN
);

CREATE TABLE sales_invoices (
  invoice_no INTEGER PRIMARY KEY,
  firm_id INTEGER REFERENCES client_firms (firm_id),
  invoice_date DATE,
  due_date DATE,
  paid_date DATE,
  amount DECIMAL(10,2),
  billing_city TEXT
);
