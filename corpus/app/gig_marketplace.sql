CREATE TABLE users (
  id INTEGER PRIMARY KEY,
  display_name TEXT,
  email TEXT,
  city TEXT,
  badge TEXT,
  id_checked BOOLEAN,
  joined_at DATETIME,
  suspended_at DATETIME
);
CREATE TABLE skills (
  id INTEGER PRIMARY KEY,
  name TEXT,
  field TEXT
);
CREATE TABLE jobs (
  id INTEGER PRIMARY KEY,
  client_id INTEGER REFERENCES users(id),
  skill_id INTEGER REFERENCES skills(id),
  headline TEXT,
  pricing TEXT,
  budget NUMERIC,
  status TEXT,
  is_featured BOOLEAN,
  posted_at DATETIME,
  deadline DATE
);
CREATE TABLE bids (
  id INTEGER PRIMARY KEY,
  job_id INTEGER REFERENCES jobs(id),
  freelancer_id INTEGER REFERENCES users(id),
  amount NUMERIC,
  days_quoted INTEGER,
  won BOOLEAN,
  placed_at DATETIME
);
CREATE TABLE milestones (
  id INTEGER PRIMARY KEY,
  job_id INTEGER REFERENCES jobs(id),
  amount NUMERIC,
  fee NUMERIC,
  funded_on DATE,
  released_on DATE,
  revisions INTEGER
);
