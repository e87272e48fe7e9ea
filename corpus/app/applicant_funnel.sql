CREATE TABLE recruiters (
  id INTEGER PRIMARY KEY,
  name TEXT,
  is_external BOOLEAN
);
CREATE TABLE openings (
  id INTEGER PRIMARY KEY,
  recruiter_id INTEGER REFERENCES recruiters(id),
  title TEXT,
  division TEXT,
  workplace TEXT,
  salary_min INTEGER,
  salary_max INTEGER,
  vacancies INTEGER,
  opened_on DATE,
  filled_on DATE
);
CREATE TABLE candidates (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  email TEXT,
  years_experience INTEGER,
  notice_weeks INTEGER,
  needs_sponsorship BOOLEAN,
  current_employer TEXT
);
CREATE TABLE applications (
  id INTEGER PRIMARY KEY,
  candidate_id INTEGER REFERENCES candidates(id),
  opening_id INTEGER REFERENCES openings(id),
  source TEXT,
  stage TEXT,
  expected_salary INTEGER,
  applied_at DATETIME,
  stage_changed_at DATETIME
);
CREATE TABLE interviews (
  id INTEGER PRIMARY KEY,
  application_id INTEGER REFERENCES applications(id),
  interviewer TEXT,
  format TEXT,
  scheduled_at DATETIME,
  length_minutes INTEGER,
  score INTEGER,
  verdict TEXT
);
