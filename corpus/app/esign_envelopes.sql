CREATE TABLE workspaces (
  id INTEGER PRIMARY KEY,
  name VARCHAR(100),
  edition VARCHAR(20),
  seats INTEGER,
  sso_enabled BOOLEAN,
  created_at TIMESTAMP
);
CREATE TABLE users (
  id INTEGER PRIMARY KEY,
  workspace_id INTEGER REFERENCES workspaces(id),
  name VARCHAR(100),
  email VARCHAR(255),
  role VARCHAR(12),
  deactivated_at TIMESTAMP
);
CREATE TABLE templates (
  id INTEGER PRIMARY KEY,
  title VARCHAR(100),
  area VARCHAR(20),
  field_count INTEGER
);
CREATE TABLE envelopes (
  id INTEGER PRIMARY KEY,
  sender_id INTEGER REFERENCES users(id),
  template_id INTEGER REFERENCES templates(id),
  subject VARCHAR(200),
  status VARCHAR(12),
  pages INTEGER,
  contract_value DECIMAL(12,2),
  sent_at TIMESTAMP,
  expires_at TIMESTAMP,
  completed_at TIMESTAMP
);
CREATE TABLE recipients (
  id INTEGER PRIMARY KEY,
  envelope_id INTEGER REFERENCES envelopes(id),
  full_name VARCHAR(100),
  email VARCHAR(255),
  action VARCHAR(10),
  auth_method VARCHAR(12),
  device VARCHAR(10),
  reminders INTEGER,
  viewed_at TIMESTAMP,
  signed_at TIMESTAMP
);
