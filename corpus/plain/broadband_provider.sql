CREATE TABLE subscribers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  email TEXT,
  mobile TEXT,
  city TEXT,
  postcode TEXT,
  country TEXT,
  segment TEXT,
  joined_on DATE,
  left_on DATE,
  paperless BOOLEAN,
  referred_by INTEGER REFERENCES subscribers (id)
);

CREATE TABLE tariffs (
  id INTEGER PRIMARY KEY,
  name TEXT,
  technology TEXT,
  speed_mbps INTEGER,
  monthly_price DECIMAL(10,2),
  setup_fee DECIMAL(10,2),
  term_months INTEGER,
  on_sale BOOLEAN
);

CREATE TABLE contracts (
  id INTEGER PRIMARY KEY,
  subscriber_id INTEGER REFERENCES subscribers (id),
  tariff_id INTEGER REFERENCES tariffs (id),
  signed_on DATE,
  activated_on DATE,
  ends_on DATE,
  cancelled_on DATE,
  monthly_price DECIMAL(10,2),
  install_city TEXT,
  install_postcode TEXT,
  auto_renew BOOLEAN,
  cancel_reason TEXT
);

CREATE TABLE bills (
  id INTEGER PRIMARY KEY,
  contract_id INTEGER REFERENCES contracts (id),
  issued_on DATE,
  due_on DATE,
  paid_on DATE,
  amount DECIMAL(10,2),
  late_fee DECIMAL(10,2)
);

CREATE TABLE monthly_usage (
  id INTEGER PRIMARY KEY,
  contract_id INTEGER REFERENCES contracts (id),
  period_start DATE,
  download_gb REAL,
  upload_gb REAL
);

CREATE TABLE teams (
  id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT
);

CREATE TABLE technicians (
  id INTEGER PRIMARY KEY,
  name TEXT,
  mobile TEXT,
  city TEXT,
  hired_on DATE,
  salary DECIMAL(10,2),
  team_id INTEGER REFERENCES teams (id),
  manager_id INTEGER REFERENCES technicians (id)
);

CREATE TABLE faults (
  id INTEGER PRIMARY KEY,
  contract_id INTEGER REFERENCES contracts (id),
  technician_id INTEGER REFERENCES technicians (id),
  summary TEXT,
  priority TEXT,
  reported_at DATETIME,
  fixed_at DATETIME,
  satisfaction INTEGER
);
