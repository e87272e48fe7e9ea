CREATE TABLE open_items (
  invoice_no TEXT,
  customer TEXT,
  account_mgr TEXT,
  currency TEXT,
  terms TEXT,
  inv_date DATE,
  due_date DATE,
  net_amt REAL,
  vat_amt REAL,
  gross_amt REAL,
  paid_date DATE,
  amt_paid REAL,
  disputed TEXT,
  reminders_sent INTEGER,
  po_ref TEXT
);
CREATE TABLE "chase log" (
  call_date DATE,
  customer TEXT,
  chased_by TEXT,
  method TEXT,
  result TEXT,
  promised_amt REAL
);
