CREATE TABLE accounts (
  id INTEGER PRIMARY KEY,
  company TEXT,
  industry TEXT,
  country TEXT,
  created_at DATETIME,
  referred_by INTEGER REFERENCES accounts (id),
  vat_number TEXT
);

CREATE TABLE users (
  id INTEGER PRIMARY KEY,
  account_id INTEGER REFERENCES accounts (id),
  name TEXT,
  email TEXT,
  role TEXT,
  last_login_at DATETIME,
  mfa_enabled BOOLEAN
);

CREATE TABLE plans (
  id INTEGER PRIMARY KEY,
  name TEXT,
  monthly_price REAL,
  seat_limit INTEGER,
  is_legacy BOOLEAN
);

CREATE TABLE subscriptions (
  id INTEGER PRIMARY KEY,
  account_id INTEGER REFERENCES accounts (id),
  plan_id INTEGER REFERENCES plans (id),
  seats INTEGER,
  price_per_seat REAL,
  status TEXT,
  started_on DATE,
  trial_ends_on DATE,
  cancelled_on DATE,
  cancel_reason TEXT
);

CREATE TABLE invoices (
  id INTEGER PRIMARY KEY,
  subscription_id INTEGER REFERENCES subscriptions (id),
  number TEXT,
  issued_on DATE,
  due_on DATE,
  total REAL,
  tax REAL,
  currency TEXT,
  status TEXT
);

CREATE TABLE payments (
  id INTEGER PRIMARY KEY,
  invoice_id INTEGER REFERENCES invoices (id),
  amount REAL,
  method TEXT,
  received_at DATETIME,
  failed BOOLEAN
);
