CREATE TABLE team (
  id INTEGER PRIMARY KEY,
  name TEXT,
  division TEXT
);

CREATE TABLE recruiter (
  id INTEGER PRIMARY KEY,
  name TEXT,
  email TEXT
);

CREATE TABLE job (
  id INTEGER PRIMARY KEY,
  title TEXT,
  team_id INTEGER REFERENCES team (id),
  recruiter_id INTEGER REFERENCES recruiter (id),
  location TEXT,
  min_salary REAL,
  max_salary REAL,
  opened_at DATE,
  filled_at DATE,
  remote_ok BOOLEAN
);

CREATE TABLE candidate (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  city TEXT,
  years_experience INTEGER,
  source TEXT,
  linkedin_url TEXT,
  needs_visa BOOLEAN
);

CREATE TABLE application (
  id INTEGER PRIMARY KEY,
  job_id INTEGER REFERENCES job (id),
  candidate_id INTEGER REFERENCES candidate (id),
  applied_at DATETIME,
  stage TEXT,
  expected_salary REAL,
  rejection_reason TEXT
);

CREATE TABLE interview (
  id INTEGER PRIMARY KEY,
  application_id INTEGER REFERENCES application (id),
  held_at DATETIME,
  interviewer TEXT,
  score INTEGER,
  kind TEXT
);
