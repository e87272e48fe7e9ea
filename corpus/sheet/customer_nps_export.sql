CREATE TABLE nps_responses (
  response_id TEXT,
  account_name TEXT,
  plan TEXT,
  market TEXT,
  success_manager TEXT,
  followed_up_by TEXT,
  touchpoint TEXT,
  sent_via TEXT,
  invited_date DATE,
  answered_date DATE,
  recommend_score INTEGER,
  ease_score INTEGER,
  value_score INTEGER,
  time_taken_sec INTEGER,
  main_theme TEXT,
  verbatim TEXT
);
