CREATE TABLE inboxes (
  id INTEGER PRIMARY KEY,
  name TEXT,
  reply_target_seconds INTEGER
);
CREATE TABLE agents (
  id INTEGER PRIMARY KEY,
  name TEXT,
  seniority TEXT,
  availability TEXT,
  created_at TIMESTAMP
);
CREATE TABLE contacts (
  id INTEGER PRIMARY KEY,
  name TEXT,
  email TEXT,
  company TEXT,
  blocked BOOLEAN
);
CREATE TABLE conversations (
  id INTEGER PRIMARY KEY,
  inbox_id INTEGER REFERENCES inboxes(id),
  contact_id INTEGER REFERENCES contacts(id),
  agent_id INTEGER REFERENCES agents(id),
  channel TEXT,
  status INTEGER,
  first_reply_seconds INTEGER,
  reopen_count INTEGER,
  csat INTEGER,
  bot_handled BOOLEAN,
  created_at TIMESTAMP,
  resolved_at TIMESTAMP
);
CREATE TABLE messages (
  id INTEGER PRIMARY KEY,
  conversation_id INTEGER REFERENCES conversations(id),
  direction TEXT,
  body TEXT,
  has_attachment BOOLEAN,
  sent_at TIMESTAMP
);
CREATE TABLE labels (
  id INTEGER PRIMARY KEY,
  title TEXT,
  color TEXT
);
CREATE TABLE conversation_labels (
  id INTEGER PRIMARY KEY,
  conversation_id INTEGER REFERENCES conversations(id),
  label_id INTEGER REFERENCES labels(id)
);
