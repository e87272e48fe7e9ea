CREATE TABLE fee_ledger (
  student_name TEXT,
  payer_name TEXT,
  grade_level INTEGER,
  campus TEXT,
  invoice_no TEXT,
  fee_type TEXT,
  term TEXT,
  billed_dt DATE,
  due_dt DATE,
  paid_dt DATE,
  amt_billed REAL,
  scholarship_amt REAL,
  amt_paid REAL,
  late_fee REAL,
  pay_method TEXT,
  reminders_sent INTEGER
);
