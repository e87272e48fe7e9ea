CREATE TABLE dim_day (
  day_key INTEGER PRIMARY KEY,
  visit_date DATE,
  year_num INTEGER,
  day_name TEXT,
  is_weekend BOOLEAN
);

CREATE TABLE dim_client (
  client_key INTEGER PRIMARY KEY,
  client_name TEXT,
  date_of_birth DATE,
  patch TEXT,
  funded_by TEXT,
  lives_alone BOOLEAN,
  has_key_safe BOOLEAN,
  care_started DATE,
  care_ended DATE
);

CREATE TABLE dim_carer (
  carer_key INTEGER PRIMARY KEY,
  carer_name TEXT,
  contract TEXT,
  drives BOOLEAN,
  training_due DATE,
  hourly_pay DECIMAL(12,2)
);

CREATE TABLE dim_visit_type (
  visit_type_key INTEGER PRIMARY KEY,
  visit_type TEXT
);

CREATE TABLE fact_visit (
  visit_key INTEGER PRIMARY KEY,
  day_key INTEGER REFERENCES dim_day (day_key),
  client_key INTEGER REFERENCES dim_client (client_key),
  carer_key INTEGER REFERENCES dim_carer (carer_key),
  visit_type_key INTEGER REFERENCES dim_visit_type (visit_type_key),
  visit_status TEXT,
  planned_mins INTEGER,
  actual_mins INTEGER,
  late_mins INTEGER,
  travel_miles REAL,
  meds_given BOOLEAN,
  charge_gbp DECIMAL(12,2),
  pay_gbp DECIMAL(12,2)
);

CREATE TABLE fact_concern (
  concern_key INTEGER PRIMARY KEY,
  day_key INTEGER REFERENCES dim_day (day_key),
  client_key INTEGER REFERENCES dim_client (client_key),
  concern_type TEXT,
  escalated_to TEXT,
  is_closed BOOLEAN
);
