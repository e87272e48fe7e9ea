CREATE TABLE repositories (
  id INTEGER PRIMARY KEY,
  name TEXT,
  language TEXT,
  private BOOLEAN
);
CREATE TABLE developers (
  id INTEGER PRIMARY KEY,
  login TEXT,
  squad TEXT,
  is_bot BOOLEAN
);
CREATE TABLE pull_requests (
  id INTEGER PRIMARY KEY,
  repository_id INTEGER REFERENCES repositories(id),
  author_id INTEGER REFERENCES developers(id),
  reviewer_id INTEGER REFERENCES developers(id),
  title TEXT,
  state TEXT,
  additions INTEGER,
  deletions INTEGER,
  opened_at TIMESTAMP,
  merged_at TIMESTAMP
);
CREATE TABLE builds (
  id INTEGER PRIMARY KEY,
  pull_request_id INTEGER REFERENCES pull_requests(id),
  runner_os TEXT,
  conclusion TEXT,
  attempt INTEGER,
  queued_seconds INTEGER,
  duration_seconds INTEGER,
  coverage_pct REAL,
  cost_usd REAL,
  started_at TIMESTAMP,
  commit_sha TEXT
);
CREATE TABLE deployments (
  id INTEGER PRIMARY KEY,
  repository_id INTEGER REFERENCES repositories(id),
  environment TEXT,
  version TEXT,
  rolled_back BOOLEAN,
  deployed_at TIMESTAMP
);
