CREATE TABLE dim_fin_date (
  fin_date_key INTEGER PRIMARY KEY,
  fin_date DATE,
  calendar_year INTEGER,
  academic_fiscal_year INTEGER
);

CREATE TABLE dim_department (
  department_key INTEGER PRIMARY KEY,
  department_name TEXT,
  faculty TEXT
);

CREATE TABLE dim_investigator (
  investigator_key INTEGER PRIMARY KEY,
  investigator_name TEXT,
  department_key INTEGER REFERENCES dim_department (department_key),
  academic_rank TEXT,
  early_career BOOLEAN
);

CREATE TABLE dim_funder (
  funder_key INTEGER PRIMARY KEY,
  funder_name TEXT,
  funder_sector TEXT,
  overhead_cap_pct INTEGER
);

CREATE TABLE fact_proposal (
  proposal_key INTEGER PRIMARY KEY,
  proposal_ref TEXT,
  investigator_key INTEGER REFERENCES dim_investigator (investigator_key),
  funder_key INTEGER REFERENCES dim_funder (funder_key),
  submitted_date_key INTEGER REFERENCES dim_fin_date (fin_date_key),
  result TEXT,
  decision_date_key INTEGER REFERENCES dim_fin_date (fin_date_key),
  scheme TEXT,
  amount_requested INTEGER,
  amount_awarded INTEGER,
  duration_months INTEGER,
  partner_count INTEGER,
  is_resubmission BOOLEAN
);

CREATE TABLE fact_expenditure (
  expenditure_key INTEGER PRIMARY KEY,
  fin_date_key INTEGER REFERENCES dim_fin_date (fin_date_key),
  investigator_key INTEGER REFERENCES dim_investigator (investigator_key),
  funder_key INTEGER REFERENCES dim_funder (funder_key),
  cost_heading TEXT,
  direct_cost DECIMAL(12,2),
  overhead_recovered DECIMAL(12,2),
  is_ineligible BOOLEAN
);
