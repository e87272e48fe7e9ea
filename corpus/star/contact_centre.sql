CREATE TABLE calendar (
  date_id INTEGER PRIMARY KEY,
  calendar_date DATE,
  calendar_year INTEGER,
  weekday_name TEXT,
  is_bank_holiday BOOLEAN
);

CREATE TABLE agent_dim (
  agent_id INTEGER PRIMARY KEY,
  agent_name TEXT,
  team TEXT,
  site TEXT,
  supervisor_id INTEGER REFERENCES agent_dim (agent_id),
  hired_on DATE,
  left_on DATE,
  contract_type TEXT
);

CREATE TABLE queue_dim (
  queue_id INTEGER PRIMARY KEY,
  queue_name TEXT,
  line_of_business TEXT,
  target_answer_secs INTEGER
);

CREATE TABLE call_fact (
  call_id INTEGER PRIMARY KEY,
  date_id INTEGER REFERENCES calendar (date_id),
  queue_id INTEGER REFERENCES queue_dim (queue_id),
  agent_id INTEGER REFERENCES agent_dim (agent_id),
  start_hour INTEGER,
  outcome TEXT,
  wait_secs INTEGER,
  talk_secs INTEGER,
  wrap_secs INTEGER,
  csat INTEGER, -- 1 to 5, null if the caller skipped the survey
  is_repeat_caller BOOLEAN
);

CREATE TABLE shift_fact (
  shift_id INTEGER PRIMARY KEY,
  date_id INTEGER REFERENCES calendar (date_id),
  agent_id INTEGER REFERENCES agent_dim (agent_id),
  rostered_hours REAL,
  worked_hours REAL,
  late_minutes INTEGER,
  wage_cost DECIMAL(12,2)
);
