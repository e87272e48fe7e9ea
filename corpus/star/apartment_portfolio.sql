CREATE TABLE dim_date (
  date_key INTEGER PRIMARY KEY,
  cal_date DATE,
  cal_year INTEGER,
  cal_month_name TEXT
);

CREATE TABLE dim_community (
  community_key INTEGER PRIMARY KEY,
  community_name TEXT,
  metro TEXT,
  asset_class CHAR(1),
  year_built INTEGER,
  regional_manager TEXT
);

CREATE TABLE dim_unit (
  unit_key INTEGER PRIMARY KEY,
  unit_label TEXT,
  community_key INTEGER REFERENCES dim_community (community_key),
  floor_plan TEXT,
  sqft INTEGER,
  market_rent INTEGER,
  is_renovated BOOLEAN,
  unit_status TEXT
);

CREATE TABLE dim_lead_source (
  lead_source_key INTEGER PRIMARY KEY,
  lead_source TEXT
);

CREATE TABLE fact_lease (
  lease_key INTEGER PRIMARY KEY,
  unit_key INTEGER REFERENCES dim_unit (unit_key),
  lead_source_key INTEGER REFERENCES dim_lead_source (lead_source_key),
  signed_date_key INTEGER REFERENCES dim_date (date_key),
  move_in_date_key INTEGER REFERENCES dim_date (date_key),
  resident_name TEXT,
  lease_kind TEXT,
  term_months INTEGER,
  contract_rent INTEGER,
  concession_amt INTEGER,
  deposit_amt INTEGER,
  has_parking BOOLEAN
);

CREATE TABLE fact_work_order (
  work_order_key INTEGER PRIMARY KEY,
  unit_key INTEGER REFERENCES dim_unit (unit_key),
  date_key INTEGER REFERENCES dim_date (date_key),
  category TEXT,
  priority TEXT,
  hours_to_complete REAL,
  cost_amt DECIMAL(12,2),
  by_vendor BOOLEAN,
  resident_rating INTEGER
);
