CREATE TABLE clients (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE shows (
  id INTEGER PRIMARY KEY,
  title TEXT,
  client_id INTEGER REFERENCES clients(id),
  bid_amount INTEGER,
  awarded_amount INTEGER,
  delivery_date DATE,
  is_confidential BOOLEAN,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE sequences (
  id INTEGER PRIMARY KEY,
  code TEXT,
  show_id INTEGER REFERENCES shows(id),
  setting TEXT
);
CREATE TABLE shots (
  id INTEGER PRIMARY KEY,
  code TEXT,
  sequence_id INTEGER REFERENCES sequences(id),
  frame_count INTEGER,
  complexity TEXT,
  is_omitted BOOLEAN,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE asset_kinds (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE assets (
  id INTEGER PRIMARY KEY,
  name TEXT,
  asset_kind_id INTEGER REFERENCES asset_kinds(id),
  poly_count INTEGER,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE shot_assets (
  shot_id INTEGER REFERENCES shots(id),
  asset_id INTEGER REFERENCES assets(id)
);
CREATE TABLE departments (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE offices (
  id INTEGER PRIMARY KEY,
  city TEXT
);
CREATE TABLE artists (
  id INTEGER PRIMARY KEY,
  name TEXT,
  department_id INTEGER REFERENCES departments(id),
  office_id INTEGER REFERENCES offices(id),
  lead_id INTEGER REFERENCES artists(id),
  seniority TEXT,
  is_freelance BOOLEAN,
  hourly_cost REAL,
  hourly_bill_rate REAL,
  contract_ends_on DATE,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE tasks (
  id INTEGER PRIMARY KEY,
  name TEXT,
  shot_id INTEGER REFERENCES shots(id),
  artist_id INTEGER REFERENCES artists(id),
  status TEXT,
  bid_hours REAL,
  actual_hours REAL,
  due_on DATE,
  approved_on DATE,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE versions (
  id INTEGER PRIMARY KEY,
  task_id INTEGER REFERENCES tasks(id),
  version_no INTEGER,
  published_at DATETIME,
  size_mb INTEGER,
  sent_to_client BOOLEAN
);
CREATE TABLE render_pools (
  id INTEGER PRIMARY KEY,
  name TEXT,
  node_count INTEGER
);
CREATE TABLE render_jobs (
  id INTEGER PRIMARY KEY,
  shot_id INTEGER REFERENCES shots(id),
  render_pool_id INTEGER REFERENCES render_pools(id),
  state TEXT,
  queued_at DATETIME,
  wait_seconds INTEGER,
  run_seconds INTEGER,
  cost_usd REAL
);
