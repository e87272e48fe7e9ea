CREATE TABLE teams (
  id INTEGER PRIMARY KEY,
  name TEXT,
  slack_channel TEXT
);
CREATE TABLE engineers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  time_zone TEXT,
  phone_verified BOOLEAN
);
CREATE TABLE services (
  id INTEGER PRIMARY KEY,
  team_id INTEGER REFERENCES teams(id),
  name TEXT,
  tier INTEGER,
  slo_pct REAL
);
CREATE TABLE incidents (
  id INTEGER PRIMARY KEY,
  service_id INTEGER REFERENCES services(id),
  commander_id INTEGER REFERENCES engineers(id),
  title TEXT,
  sev INTEGER,
  state TEXT,
  cause TEXT,
  detected_by TEXT,
  users_affected INTEGER,
  ack_seconds INTEGER,
  outage_minutes INTEGER,
  triggered_at TIMESTAMP,
  resolved_at TIMESTAMP,
  postmortem_url TEXT
);
CREATE TABLE action_items (
  id INTEGER PRIMARY KEY,
  incident_id INTEGER REFERENCES incidents(id),
  description TEXT,
  kind TEXT,
  due_on DATE,
  done_on DATE
);
CREATE TABLE shifts (
  id INTEGER PRIMARY KEY,
  engineer_id INTEGER REFERENCES engineers(id),
  layer TEXT,
  starts_at TIMESTAMP,
  hours INTEGER,
  pages INTEGER,
  is_override BOOLEAN
);
