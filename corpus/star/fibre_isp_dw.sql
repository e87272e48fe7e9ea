CREATE TABLE d_date (
  date_id INTEGER PRIMARY KEY,
  cal_date DATE,
  cal_year INTEGER,
  day_name TEXT
);

CREATE TABLE d_subscriber (
  subscriber_id INTEGER PRIMARY KEY,
  subscriber_name TEXT,
  email TEXT,
  segment TEXT,
  sales_channel TEXT,
  activated_on DATE,
  contract_end_on DATE,
  cancelled_on DATE,
  cancel_reason TEXT
);

CREATE TABLE d_package (
  package_id INTEGER PRIMARY KEY,
  package_name TEXT,
  technology TEXT,
  download_mbps INTEGER,
  upload_mbps INTEGER,
  monthly_price DECIMAL(12,2),
  includes_tv BOOLEAN
);

CREATE TABLE d_exchange (
  exchange_id INTEGER PRIMARY KEY,
  exchange_name TEXT,
  county TEXT,
  homes_passed INTEGER,
  live_since DATE
);

CREATE TABLE d_engineer (
  engineer_id INTEGER PRIMARY KEY,
  engineer_name TEXT,
  employer TEXT,
  started_on DATE
);

CREATE TABLE f_monthly_charge (
  charge_id INTEGER PRIMARY KEY,
  date_id INTEGER REFERENCES d_date (date_id),
  subscriber_id INTEGER REFERENCES d_subscriber (subscriber_id),
  package_id INTEGER REFERENCES d_package (package_id),
  exchange_id INTEGER REFERENCES d_exchange (exchange_id),
  download_gb REAL,
  upload_gb REAL,
  rental_fee DECIMAL(12,2),
  addon_fee DECIMAL(12,2),
  discount DECIMAL(12,2),
  total_billed DECIMAL(12,2)
);

CREATE TABLE f_fault (
  fault_id INTEGER PRIMARY KEY,
  date_id INTEGER REFERENCES d_date (date_id),
  subscriber_id INTEGER REFERENCES d_subscriber (subscriber_id),
  exchange_id INTEGER REFERENCES d_exchange (exchange_id),
  engineer_id INTEGER REFERENCES d_engineer (engineer_id),
  fault_type TEXT,
  severity TEXT,
  hours_to_respond REAL,
  hours_to_fix REAL,
  site_visits INTEGER,
  credit_given DECIMAL(12,2)
);
