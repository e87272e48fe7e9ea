CREATE TABLE dim_cal (
  cal_key INTEGER PRIMARY KEY,
  cal_dt DATE,
  cal_yr INTEGER,
  cal_qtr INTEGER
);

CREATE TABLE dim_investor (
  investor_key INTEGER PRIMARY KEY,
  investor_name TEXT,
  account_type TEXT,
  risk_profile TEXT,
  net_worth INTEGER,
  born_on DATE,
  onboarded_on DATE,
  kyc_review_due DATE
);

CREATE TABLE dim_security (
  security_key INTEGER PRIMARY KEY,
  security_name TEXT,
  ticker TEXT,
  asset_class TEXT,
  sector TEXT,
  dividend_yield REAL,
  esg_rated BOOLEAN
);

CREATE TABLE dim_advisor (
  advisor_key INTEGER PRIMARY KEY,
  advisor_name TEXT,
  office TEXT,
  certified BOOLEAN,
  joined_on DATE
);

CREATE TABLE fact_trade (
  trade_key INTEGER PRIMARY KEY,
  settle_date_key INTEGER REFERENCES dim_cal (cal_key),
  trade_date_key INTEGER REFERENCES dim_cal (cal_key),
  investor_key INTEGER REFERENCES dim_investor (investor_key),
  security_key INTEGER REFERENCES dim_security (security_key),
  advisor_key INTEGER REFERENCES dim_advisor (advisor_key),
  side TEXT,
  order_type TEXT,
  placed_via TEXT,
  shares INTEGER,
  price DECIMAL(12,2),
  commission DECIMAL(12,2),
  exchange_fee DECIMAL(12,2)
);

CREATE TABLE fact_cash_movement (
  movement_key INTEGER PRIMARY KEY,
  cal_key INTEGER REFERENCES dim_cal (cal_key),
  investor_key INTEGER REFERENCES dim_investor (investor_key),
  direction TEXT,
  method TEXT,
  amount DECIMAL(12,2)
);
