CREATE TABLE organizations (
  id INTEGER PRIMARY KEY,
  name TEXT,
  plan TEXT CHECK (plan IN ('hobby','startup','scale','enterprise')),
  industry TEXT,
  mrr_cents INTEGER,
  monthly_quota INTEGER,
  trial_ends_at TIMESTAMP,
  churned_at TIMESTAMP,
  inserted_at TIMESTAMP
);
CREATE TABLE api_keys (
  id INTEGER PRIMARY KEY,
  organization_id INTEGER REFERENCES organizations(id),
  prefix TEXT,
  environment TEXT,
  last_used_at TIMESTAMP,
  revoked_at TIMESTAMP,
  inserted_at TIMESTAMP
);
CREATE TABLE requests (
  id INTEGER PRIMARY KEY,
  api_key_id INTEGER REFERENCES api_keys(id),
  endpoint TEXT,
  http_status INTEGER,
  latency_ms INTEGER,
  response_bytes INTEGER,
  credits INTEGER,
  cache_hit BOOLEAN,
  edge TEXT,
  requested_at TIMESTAMP
);
CREATE TABLE invoices (
  id INTEGER PRIMARY KEY,
  organization_id INTEGER REFERENCES organizations(id),
  number TEXT,
  status TEXT,
  base_cents INTEGER,
  overage_cents INTEGER,
  total_cents INTEGER,
  issued_on DATE,
  due_on DATE
);
