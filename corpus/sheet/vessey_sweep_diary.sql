CREATE TABLE visits (
  job_ref TEXT,
  booked_date DATE,
  visit_date DATE,
  next_due DATE,
  householder TEXT,
  village TEXT,
  sweep TEXT,
  booked_by TEXT,
  appliance TEXT,
  fuel TEXT,
  lead_source TEXT,
  flues INTEGER,
  minutes_on_site INTEGER,
  miles INTEGER,
  labour_gbp REAL,
  parts_gbp REAL,
  nest_found TEXT,
  smoke_test TEXT
);
CREATE TABLE van_costs (
  spent_on DATE,
  van TEXT,
  cost_type TEXT,
  amount_gbp REAL,
  litres REAL
);
