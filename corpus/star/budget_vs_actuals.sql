CREATE TABLE dim_period (
  date_key INTEGER PRIMARY KEY,
  posting_date DATE,
  cal_year INTEGER,
  fiscal_year INTEGER,
  cal_quarter INTEGER,
  month_label TEXT
);

CREATE TABLE dim_account (
  account_key INTEGER PRIMARY KEY,
  account_code TEXT,
  account_name TEXT,
  account_group TEXT,
  is_discretionary BOOLEAN
);

CREATE TABLE dim_cost_center (
  cost_center_key INTEGER PRIMARY KEY,
  cost_center_name TEXT,
  division TEXT,
  budget_owner TEXT,
  headcount INTEGER
);

CREATE TABLE dim_entity (
  entity_key INTEGER PRIMARY KEY,
  entity_name TEXT,
  local_currency TEXT
);

CREATE TABLE dim_vendor (
  vendor_key INTEGER PRIMARY KEY,
  vendor_name TEXT,
  is_preferred BOOLEAN,
  onboarded_date DATE,
  payment_terms_days INTEGER
);

CREATE TABLE fct_journal_line (
  journal_line_key INTEGER PRIMARY KEY,
  journal_number INTEGER,
  date_key INTEGER REFERENCES dim_period (date_key),
  account_key INTEGER REFERENCES dim_account (account_key),
  cost_center_key INTEGER REFERENCES dim_cost_center (cost_center_key),
  entity_key INTEGER REFERENCES dim_entity (entity_key),
  vendor_key INTEGER REFERENCES dim_vendor (vendor_key),
  source_system TEXT,
  amount_usd DECIMAL(12,2),
  is_accrual BOOLEAN,
  approved_by TEXT,
  memo TEXT
);

CREATE TABLE fct_budget (
  budget_key INTEGER PRIMARY KEY,
  date_key INTEGER REFERENCES dim_period (date_key),
  account_key INTEGER REFERENCES dim_account (account_key),
  cost_center_key INTEGER REFERENCES dim_cost_center (cost_center_key),
  entity_key INTEGER REFERENCES dim_entity (entity_key),
  budget_usd DECIMAL(12,2),
  forecast_usd DECIMAL(12,2)
);
