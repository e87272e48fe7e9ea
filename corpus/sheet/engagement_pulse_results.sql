CREATE TABLE pulse_results (
  respondent_id INTEGER PRIMARY KEY,
  survey_date DATE,
  business_unit TEXT,
  job_level TEXT,
  tenure_years REAL,
  work_pattern TEXT,
  q1_proud INTEGER, -- I am proud to work here, 1-5
  q2_manager INTEGER, -- My manager supports me, 1-5
  q3_workload INTEGER, -- My workload is manageable, 1-5
  q4_pay INTEGER, -- I am paid fairly, 1-5
  q5_growth INTEGER, -- I can grow my career here, 1-5
  plans_to_stay TEXT,
  weekly_hours INTEGER,
  top_issue TEXT,
  free_text TEXT,
  completion_seconds INTEGER
);
