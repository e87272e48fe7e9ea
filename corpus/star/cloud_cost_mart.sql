CREATE TABLE dt_day (
  day_key INTEGER PRIMARY KEY,
  usage_date DATE,
  usage_year INTEGER,
  is_weekend BOOLEAN
);

CREATE TABLE dm_team (
  team_key INTEGER PRIMARY KEY,
  team_name TEXT,
  org_unit TEXT,
  eng_manager TEXT,
  monthly_cap_usd INTEGER
);

CREATE TABLE dm_service (
  service_key INTEGER PRIMARY KEY,
  service_name TEXT,
  service_family TEXT
);

CREATE TABLE dm_resource (
  resource_key INTEGER PRIMARY KEY,
  resource_name TEXT,
  team_key INTEGER REFERENCES dm_team (team_key),
  service_key INTEGER REFERENCES dm_service (service_key),
  env TEXT,
  region TEXT,
  vcpus INTEGER,
  provisioned_at TIMESTAMP,
  terminated_at TIMESTAMP
);

CREATE TABLE ft_usage (
  usage_key INTEGER PRIMARY KEY,
  day_key INTEGER REFERENCES dt_day (day_key),
  resource_key INTEGER REFERENCES dm_resource (resource_key),
  pricing_model TEXT,
  run_hours REAL,
  list_cost_usd REAL,
  billed_cost_usd REAL,
  avg_cpu_pct REAL,
  egress_mb INTEGER,
  co2_kg REAL
);

CREATE TABLE ft_alert (
  alert_key INTEGER PRIMARY KEY,
  day_key INTEGER REFERENCES dt_day (day_key),
  resource_key INTEGER REFERENCES dm_resource (resource_key),
  alert_kind TEXT,
  severity INTEGER,
  est_saving_usd REAL,
  state TEXT
);
