CREATE TABLE gl_account (
  acct_id INTEGER PRIMARY KEY,
  acct_code TEXT,
  acct_name TEXT,
  acct_type TEXT,
  parent_acct_id INTEGER REFERENCES gl_account (acct_id)
);

CREATE TABLE cost_center (
  cc_id INTEGER PRIMARY KEY,
  cc_name TEXT,
  budget_amt REAL
);

CREATE TABLE journal (
  jrnl_id INTEGER PRIMARY KEY,
  posting_dt DATE,
  memo TEXT,
  posted_by TEXT,
  is_reversed BOOLEAN
);

CREATE TABLE journal_line (
  line_id INTEGER PRIMARY KEY,
  jrnl_id INTEGER REFERENCES journal (jrnl_id),
  acct_id INTEGER REFERENCES gl_account (acct_id),
  cc_id INTEGER REFERENCES cost_center (cc_id),
  debit_amt REAL,
  credit_amt REAL
);

CREATE TABLE payee (
  payee_id INTEGER PRIMARY KEY,
  payee_nm TEXT,
  city TEXT,
  country TEXT,
  iban TEXT,
  terms_days INTEGER
);

CREATE TABLE ap_bill (
  bill_id INTEGER PRIMARY KEY,
  payee_id INTEGER REFERENCES payee (payee_id),
  cc_id INTEGER REFERENCES cost_center (cc_id),
  ref_no TEXT,
  bill_dt DATE,
  due_dt DATE,
  paid_dt DATE,
  net_amt REAL,
  vat_amt REAL,
  approved_flg BOOLEAN
);
