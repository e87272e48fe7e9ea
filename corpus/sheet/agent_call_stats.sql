CREATE TABLE call_detail (
  call_id INTEGER PRIMARY KEY,
  call_start DATETIME,
  agent_name TEXT,
  team_leader TEXT,
  queue TEXT,
  direction TEXT,
  caller_number TEXT,
  answered TEXT,
  wait_secs INTEGER,
  talk_secs INTEGER,
  hold_secs INTEGER,
  wrap_secs INTEGER,
  transferred TEXT,
  wrap_code TEXT,
  sale_value REAL,
  qa_score INTEGER
);
