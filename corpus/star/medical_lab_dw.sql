CREATE TABLE dim_lab_days (
  day_key INTEGER PRIMARY KEY,
  day_dt DATE,
  day_yr INTEGER,
  day_label TEXT
);

CREATE TABLE dim_assays (
  assay_key INTEGER PRIMARY KEY,
  assay_name TEXT,
  discipline TEXT,
  sample_type TEXT,
  target_days INTEGER,
  fasting_required BOOLEAN
);

CREATE TABLE dim_analysers (
  analyser_key INTEGER PRIMARY KEY,
  analyser_name TEXT,
  lab_site TEXT,
  commissioned_on DATE,
  calibration_due_on DATE,
  hourly_capacity INTEGER
);

CREATE TABLE dim_practices (
  practice_key INTEGER PRIMARY KEY,
  practice_name TEXT,
  practice_type TEXT,
  borough TEXT,
  registered_patients INTEGER,
  courier_miles REAL
);

CREATE TABLE dim_scientists (
  scientist_key INTEGER PRIMARY KEY,
  scientist_name TEXT,
  pay_band INTEGER,
  started_on DATE,
  is_trainee BOOLEAN
);

CREATE TABLE fct_specimen_tests (
  test_key INTEGER PRIMARY KEY,
  specimen_barcode TEXT,
  reported_day_key INTEGER REFERENCES dim_lab_days (day_key),
  collected_day_key INTEGER REFERENCES dim_lab_days (day_key),
  assay_key INTEGER REFERENCES dim_assays (assay_key),
  analyser_key INTEGER REFERENCES dim_analysers (analyser_key),
  practice_key INTEGER REFERENCES dim_practices (practice_key),
  run_by_key INTEGER REFERENCES dim_scientists (scientist_key),
  verified_by_key INTEGER REFERENCES dim_scientists (scientist_key),
  priority TEXT,
  result_flag TEXT,
  reruns INTEGER,
  bench_minutes INTEGER,
  fee_charged DECIMAL(12,2),
  reagent_cost DECIMAL(12,2),
  labour_cost DECIMAL(12,2)
);
