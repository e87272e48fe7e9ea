CREATE TABLE teams (
  id INTEGER PRIMARY KEY,
  name varchar(60),
  site varchar(40)
);
CREATE TABLE people (
  id INTEGER PRIMARY KEY,
  team_id INTEGER REFERENCES teams(id),
  line_manager_id INTEGER REFERENCES people(id),
  given_name varchar(60),
  family_name varchar(60),
  email varchar(254),
  fte decimal,
  allowance_days decimal,
  carried_over_days decimal,
  start_date date,
  probation_ends date,
  is_active bool
);
CREATE TABLE leave_types (
  id INTEGER PRIMARY KEY,
  label varchar(40),
  is_paid bool
);
CREATE TABLE leave_requests (
  id INTEGER PRIMARY KEY,
  person_id INTEGER REFERENCES people(id),
  leave_type_id INTEGER REFERENCES leave_types(id),
  decided_by_id INTEGER REFERENCES people(id),
  status varchar(12),
  requested_at datetime,
  first_day date,
  days decimal,
  last_day date,
  note text
);
CREATE TABLE overtime_entries (
  id INTEGER PRIMARY KEY,
  person_id INTEGER REFERENCES people(id),
  worked_on date,
  minutes INTEGER,
  compensation varchar(10)
);
