CREATE TABLE cloud_accounts (
  id INTEGER PRIMARY KEY,
  alias TEXT,
  cost_owner TEXT,
  is_production BOOLEAN,
  monthly_budget_usd NUMERIC
);
CREATE TABLE resources (
  id INTEGER PRIMARY KEY,
  account_id INTEGER REFERENCES cloud_accounts(id),
  name TEXT,
  service TEXT,
  region TEXT,
  team_tag TEXT,
  vcpus INTEGER,
  disk_gb INTEGER,
  avg_cpu_pct REAL,
  is_encrypted BOOLEAN,
  is_public BOOLEAN,
  launched_at TIMESTAMP,
  terminated_at TIMESTAMP
);
CREATE TABLE daily_costs (
  id INTEGER PRIMARY KEY,
  resource_id INTEGER REFERENCES resources(id),
  usage_date DATE,
  pricing TEXT,
  usage_hours REAL,
  list_cost NUMERIC,
  billed_cost NUMERIC,
  egress_gb REAL
);
CREATE TABLE recommendations (
  id INTEGER PRIMARY KEY,
  resource_id INTEGER REFERENCES resources(id),
  action TEXT,
  monthly_saving NUMERIC,
  status TEXT,
  created_on DATE
);
