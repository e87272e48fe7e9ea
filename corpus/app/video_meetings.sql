CREATE TABLE orgs (
  id INTEGER PRIMARY KEY,
  name TEXT,
  plan TEXT,
  licences INTEGER,
  renews_on DATE
);
CREATE TABLE users (
  id INTEGER PRIMARY KEY,
  org_id INTEGER REFERENCES orgs(id),
  name TEXT,
  email TEXT,
  job_function TEXT,
  created_at TIMESTAMP
);
CREATE TABLE meetings (
  id INTEGER PRIMARY KEY,
  host_id INTEGER REFERENCES users(id),
  topic TEXT,
  kind TEXT,
  booked_minutes INTEGER,
  actual_minutes INTEGER,
  has_passcode BOOLEAN,
  started_at TIMESTAMP
);
CREATE TABLE participants (
  id INTEGER PRIMARY KEY,
  meeting_id INTEGER REFERENCES meetings(id),
  display_name TEXT,
  is_guest BOOLEAN,
  client TEXT,
  network TEXT,
  joined_late_secs INTEGER,
  talk_secs INTEGER,
  camera_on BOOLEAN,
  packet_loss_pct REAL,
  jitter_ms INTEGER,
  quality_rating INTEGER
);
CREATE TABLE recordings (
  id INTEGER PRIMARY KEY,
  meeting_id INTEGER REFERENCES meetings(id),
  size_mb INTEGER,
  views INTEGER,
  sharing TEXT,
  transcribed BOOLEAN,
  purge_on DATE
);
