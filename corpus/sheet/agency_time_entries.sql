CREATE TABLE time_entries (
  work_date DATE,
  submitted_on DATE,
  invoiced_on DATE,
  team_member TEXT,
  reviewer TEXT,
  project_name TEXT,
  client TEXT,
  activity TEXT,
  hours REAL,
  billable TEXT,
  bill_rate REAL,
  cost_rate REAL,
  notes TEXT
);

CREATE TABLE projects (
  project_name TEXT,
  project_lead TEXT,
  status TEXT,
  fee_basis TEXT,
  budget_hours INTEGER,
  quoted_fee REAL,
  kickoff_date DATE,
  deadline DATE
);
