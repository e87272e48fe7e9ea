CREATE TABLE ticket_export (
  ticket_no TEXT,
  summary TEXT,
  requester TEXT,
  requester_dept TEXT,
  assignee TEXT,
  queue TEXT,
  priority TEXT,
  channel TEXT,
  state TEXT,
  opened_at DATETIME,
  due_at DATETIME,
  resolved_at DATETIME,
  first_reply_mins INTEGER,
  work_mins INTEGER,
  reopen_count INTEGER,
  satisfaction INTEGER
);
