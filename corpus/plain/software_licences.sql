CREATE TABLE publishers (
  pub_id INTEGER PRIMARY KEY,
  pub_name TEXT,
  hq_country TEXT,
  support_phone TEXT
);

CREATE TABLE titles (
  title_id INTEGER PRIMARY KEY,
  title_name TEXT,
  pub_id INTEGER REFERENCES publishers (pub_id),
  category TEXT,
  platform TEXT,
  list_price DECIMAL(10,2),
  released_on DATE,
  end_of_life DATE,
  is_cloud BOOLEAN
);

CREATE TABLE resellers (
  reseller_id INTEGER PRIMARY KEY,
  reseller_name TEXT,
  tier TEXT,
  city TEXT,
  country TEXT,
  margin_pct REAL
);

CREATE TABLE organisations (
  org_id INTEGER PRIMARY KEY,
  org_name TEXT,
  sector TEXT,
  employees INTEGER,
  city TEXT,
  country TEXT,
  website TEXT,
  parent_org_id INTEGER REFERENCES organisations (org_id)
);

CREATE TABLE account_execs (
  exec_id INTEGER PRIMARY KEY,
  exec_name TEXT,
  territory TEXT,
  quota DECIMAL(10,2),
  hired_on DATE,
  boss_id INTEGER REFERENCES account_execs (exec_id)
);

CREATE TABLE deals (
  deal_id INTEGER PRIMARY KEY,
  org_id INTEGER REFERENCES organisations (org_id),
  exec_id INTEGER REFERENCES account_execs (exec_id),
  reseller_id INTEGER REFERENCES resellers (reseller_id),
  quoted_on DATE,
  signed_on DATE,
  invoiced_on DATE,
  paid_on DATE,
  stage TEXT,
  currency TEXT,
  bill_country TEXT,
  po_number TEXT
);

CREATE TABLE licences (
  licence_id INTEGER PRIMARY KEY,
  deal_id INTEGER REFERENCES deals (deal_id),
  title_id INTEGER REFERENCES titles (title_id),
  seats INTEGER,
  seats_used INTEGER,
  seat_price DECIMAL(10,2),
  discount_pct REAL,
  starts_on DATE,
  expires_on DATE,
  auto_renew BOOLEAN
);

CREATE TABLE cases (
  case_id INTEGER PRIMARY KEY,
  licence_id INTEGER REFERENCES licences (licence_id),
  subject TEXT,
  severity TEXT,
  opened_on DATE,
  closed_on DATE,
  escalated BOOLEAN
);
