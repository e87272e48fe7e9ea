CREATE TABLE dim_day (
  dt_id INTEGER PRIMARY KEY,
  dt DATE,
  yr INTEGER,
  qtr INTEGER
);

CREATE TABLE dim_borrower (
  borrower_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  employment_type TEXT,
  annual_income INTEGER,
  fico INTEGER,
  dob DATE,
  first_time_buyer BOOLEAN,
  is_veteran BOOLEAN
);

CREATE TABLE dim_loan_product (
  product_id INTEGER PRIMARY KEY,
  product_name TEXT,
  rate_type TEXT,
  term_years INTEGER
);

CREATE TABLE dim_branch (
  branch_id INTEGER PRIMARY KEY,
  branch_name TEXT,
  state TEXT,
  opened DATE
);

CREATE TABLE dim_banker (
  banker_id INTEGER PRIMARY KEY,
  banker_name TEXT,
  email TEXT,
  hired DATE,
  licence_expires DATE
);

CREATE TABLE fact_application (
  application_id INTEGER PRIMARY KEY,
  loan_no TEXT,
  funded_dt_id INTEGER REFERENCES dim_day (dt_id),
  applied_dt_id INTEGER REFERENCES dim_day (dt_id),
  borrower_id INTEGER REFERENCES dim_borrower (borrower_id),
  product_id INTEGER REFERENCES dim_loan_product (product_id),
  branch_id INTEGER REFERENCES dim_branch (branch_id),
  loan_officer_id INTEGER REFERENCES dim_banker (banker_id),
  underwriter_id INTEGER REFERENCES dim_banker (banker_id),
  purpose TEXT,
  property_type TEXT,
  status TEXT,
  property_value INTEGER,
  requested_amt INTEGER,
  funded_amt INTEGER,
  origination_fee DECIMAL(12,2),
  interest_rate REAL
);
