CREATE TABLE dim_date (
  date_key INTEGER PRIMARY KEY,
  date_actual DATE,
  year_actual INTEGER
);

CREATE TABLE dim_hall (
  hall_key INTEGER PRIMARY KEY,
  hall_name TEXT,
  campus TEXT,
  cooling TEXT,
  design_kw INTEGER
);

CREATE TABLE dim_tenant (
  tenant_key INTEGER PRIMARY KEY,
  tenant_name TEXT,
  vertical TEXT,
  account_manager TEXT,
  term_end DATE
);

CREATE TABLE dim_rack (
  rack_key INTEGER PRIMARY KEY,
  rack_label TEXT,
  hall_key INTEGER REFERENCES dim_hall (hall_key),
  tenant_key INTEGER REFERENCES dim_tenant (tenant_key),
  committed_kw REAL,
  units_used INTEGER,
  dual_feed BOOLEAN,
  monthly_rent DECIMAL(12,2)
);

CREATE TABLE fct_rack_power (
  reading_key INTEGER PRIMARY KEY,
  date_key INTEGER REFERENCES dim_date (date_key),
  rack_key INTEGER REFERENCES dim_rack (rack_key),
  energy_kwh REAL,
  peak_kw REAL,
  inlet_temp_c REAL,
  humidity_pct INTEGER,
  power_charge DECIMAL(12,2)
);

CREATE TABLE fct_remote_hands (
  request_key INTEGER PRIMARY KEY,
  opened_date_key INTEGER REFERENCES dim_date (date_key),
  closed_date_key INTEGER REFERENCES dim_date (date_key),
  rack_key INTEGER REFERENCES dim_rack (rack_key),
  task TEXT,
  severity TEXT,
  engineer TEXT,
  response_min INTEGER,
  billable_min INTEGER,
  fee DECIMAL(12,2)
);
