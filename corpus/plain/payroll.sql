CREATE TABLE office (
  office_id INTEGER PRIMARY KEY,
  office_name TEXT,
  city TEXT,
  country TEXT
);

CREATE TABLE department (
  dept_id INTEGER PRIMARY KEY,
  dept_name TEXT,
  cost_centre TEXT,
  annual_budget REAL
);

CREATE TABLE employee (
  emp_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  job_title TEXT,
  dept_id INTEGER REFERENCES department (dept_id),
  office_id INTEGER REFERENCES office (office_id),
  manager_id INTEGER REFERENCES employee (emp_id),
  dob DATE,
  start_date DATE,
  leave_date DATE,
  salary REAL,
  gender TEXT,
  home_city TEXT,
  work_email TEXT,
  is_remote BOOLEAN
);

CREATE TABLE payslip (
  payslip_id INTEGER PRIMARY KEY,
  emp_id INTEGER REFERENCES employee (emp_id),
  pay_date DATE,
  gross REAL,
  tax REAL,
  pension REAL,
  bonus REAL,
  overtime_hours REAL
);

CREATE TABLE absence_type (
  type_id INTEGER PRIMARY KEY,
  type_name TEXT,
  is_paid BOOLEAN
);

CREATE TABLE absence (
  absence_id INTEGER PRIMARY KEY,
  emp_id INTEGER REFERENCES employee (emp_id),
  type_id INTEGER REFERENCES absence_type (type_id),
  from_date DATE,
  days REAL,
  approved BOOLEAN
);
