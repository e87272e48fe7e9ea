CREATE TABLE email_sends (
  mailing_title TEXT,
  subject_line TEXT,
  list_name TEXT,
  email_type TEXT,
  written_by TEXT,
  designed_by TEXT,
  drafted_on DATE,
  sent_at DATETIME,
  recipients INTEGER,
  bounces INTEGER,
  unique_opens INTEGER,
  unique_clicks INTEGER,
  unsubs INTEGER,
  spam_reports INTEGER,
  attributed_revenue REAL,
  is_ab_test BOOLEAN
);
