CREATE TABLE projects (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE members (
  id INTEGER PRIMARY KEY,
  name TEXT,
  email TEXT,
  access TEXT,
  mfa_enabled BOOLEAN,
  removed_at TIMESTAMP
);
CREATE TABLE flags (
  id INTEGER PRIMARY KEY,
  project_id INTEGER REFERENCES projects(id),
  maintainer_id INTEGER REFERENCES members(id),
  prerequisite_id INTEGER REFERENCES flags(id),
  slug TEXT,
  description TEXT,
  purpose TEXT,
  is_on BOOLEAN,
  rollout_pct INTEGER,
  is_temporary BOOLEAN,
  code_refs INTEGER,
  created_at TIMESTAMP,
  archived_at TIMESTAMP
);
CREATE TABLE audit_events (
  id INTEGER PRIMARY KEY,
  flag_id INTEGER REFERENCES flags(id),
  actor_id INTEGER REFERENCES members(id),
  approver_id INTEGER REFERENCES members(id),
  environment TEXT,
  action TEXT,
  via TEXT,
  comment TEXT,
  happened_at TIMESTAMP
);
CREATE TABLE daily_evaluations (
  id INTEGER PRIMARY KEY,
  flag_id INTEGER REFERENCES flags(id),
  day DATE,
  sdk TEXT,
  evaluations INTEGER,
  served_true INTEGER,
  errors INTEGER
);
