CREATE TABLE dim_calendar (
  date_sk INTEGER PRIMARY KEY,
  calendar_date DATE,
  calendar_year INTEGER,
  month_name TEXT
);

CREATE TABLE dim_account (
  account_sk INTEGER PRIMARY KEY,
  account_name TEXT,
  account_class CHAR(1),
  pay_method TEXT,
  paperless_flag BOOLEAN,
  vulnerable_flag BOOLEAN,
  joined_date DATE,
  left_date DATE
);

CREATE TABLE dim_tariff (
  tariff_sk INTEGER PRIMARY KEY,
  tariff_name TEXT,
  rate_type TEXT,
  unit_rate REAL,
  exit_fee DECIMAL(12,2)
);

CREATE TABLE dim_zone (
  zone_sk INTEGER PRIMARY KEY,
  zone_name TEXT,
  network_operator TEXT
);

CREATE TABLE dim_meter (
  meter_sk INTEGER PRIMARY KEY,
  serial_no TEXT,
  meter_type TEXT,
  installed_date DATE,
  inspection_due_date DATE
);

CREATE TABLE fact_bill (
  bill_sk INTEGER PRIMARY KEY,
  bill_no TEXT,
  due_date_sk INTEGER REFERENCES dim_calendar (date_sk),
  issue_date_sk INTEGER REFERENCES dim_calendar (date_sk),
  paid_date_sk INTEGER REFERENCES dim_calendar (date_sk),
  account_sk INTEGER REFERENCES dim_account (account_sk),
  tariff_sk INTEGER REFERENCES dim_tariff (tariff_sk),
  zone_sk INTEGER REFERENCES dim_zone (zone_sk),
  meter_sk INTEGER REFERENCES dim_meter (meter_sk),
  read_type TEXT,
  days_billed INTEGER,
  usage_kwh INTEGER,
  energy_charge DECIMAL(12,2),
  standing_charge DECIMAL(12,2),
  vat_amount DECIMAL(12,2),
  bill_total DECIMAL(12,2)
);

CREATE TABLE fact_complaint (
  complaint_sk INTEGER PRIMARY KEY,
  date_sk INTEGER REFERENCES dim_calendar (date_sk),
  account_sk INTEGER REFERENCES dim_account (account_sk),
  zone_sk INTEGER REFERENCES dim_zone (zone_sk),
  topic TEXT,
  days_to_resolve INTEGER,
  compensation DECIMAL(12,2),
  escalated_flag BOOLEAN
);
