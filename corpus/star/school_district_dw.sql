CREATE TABLE d_school_day (
  day_key INTEGER PRIMARY KEY,
  the_date DATE,
  the_year INTEGER,
  day_of_week TEXT
);

CREATE TABLE d_school (
  school_key INTEGER PRIMARY KEY,
  school_name TEXT,
  school_level TEXT,
  principal TEXT,
  capacity INTEGER,
  built_year INTEGER,
  is_charter BOOLEAN
);

CREATE TABLE d_teacher (
  teacher_key INTEGER PRIMARY KEY,
  teacher_name TEXT,
  highest_degree TEXT,
  annual_pay INTEGER,
  hired_date DATE,
  cert_expiry_date DATE
);

CREATE TABLE d_pupil (
  pupil_key INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  gender CHAR(1),
  grade_level INTEGER,
  lunch_status CHAR(1),
  english_learner BOOLEAN,
  birth_date DATE,
  entry_date DATE,
  exit_date DATE,
  homeroom_teacher_key INTEGER REFERENCES d_teacher (teacher_key)
);

CREATE TABLE d_subject (
  subject_key INTEGER PRIMARY KEY,
  subject_name TEXT,
  is_core BOOLEAN
);

CREATE TABLE f_absence (
  absence_key INTEGER PRIMARY KEY,
  day_key INTEGER REFERENCES d_school_day (day_key),
  pupil_key INTEGER REFERENCES d_pupil (pupil_key),
  school_key INTEGER REFERENCES d_school (school_key),
  reason TEXT,
  excused BOOLEAN,
  parent_notified BOOLEAN,
  periods_missed INTEGER
);

CREATE TABLE f_assessment (
  assessment_key INTEGER PRIMARY KEY,
  day_key INTEGER REFERENCES d_school_day (day_key),
  pupil_key INTEGER REFERENCES d_pupil (pupil_key),
  school_key INTEGER REFERENCES d_school (school_key),
  subject_key INTEGER REFERENCES d_subject (subject_key),
  test_type TEXT,
  score INTEGER,
  target_score INTEGER,
  minutes_taken INTEGER,
  questions_skipped INTEGER
);
