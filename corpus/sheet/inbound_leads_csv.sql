CREATE TABLE leads (
  contact_name TEXT,
  company TEXT,
  phone TEXT,
  email TEXT,
  industry TEXT,
  lead_source TEXT,
  lead_status TEXT,
  owner TEXT,
  sourced_by TEXT,
  created_date DATE,
  first_contacted_date DATE,
  converted_date DATE,
  lead_score INTEGER,
  est_value REAL,
  acquisition_cost REAL,
  call_attempts INTEGER
);
