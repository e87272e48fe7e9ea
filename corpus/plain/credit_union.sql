CREATE TABLE branch (
  br_id INTEGER PRIMARY KEY,
  br_name TEXT,
  city TEXT
);

CREATE TABLE member (
  mbr_id INTEGER PRIMARY KEY,
  fname TEXT,
  lname TEXT,
  dob DATE,
  city TEXT,
  occupation TEXT,
  credit_score INTEGER,
  joined_dt DATE,
  br_id INTEGER REFERENCES branch (br_id)
);

CREATE TABLE loan_officer (
  off_id INTEGER PRIMARY KEY,
  off_name TEXT
);

CREATE TABLE loan_product (
  prod_id INTEGER PRIMARY KEY,
  prod_name TEXT,
  apr REAL,
  secured BOOLEAN
);

CREATE TABLE loan (
  loan_id INTEGER PRIMARY KEY,
  mbr_id INTEGER REFERENCES member (mbr_id),
  guarantor_id INTEGER REFERENCES member (mbr_id),
  prod_id INTEGER REFERENCES loan_product (prod_id),
  off_id INTEGER REFERENCES loan_officer (off_id),
  principal REAL,
  balance REAL,
  term_mths INTEGER,
  issued_dt DATE,
  closed_dt DATE,
  status TEXT
);

CREATE TABLE repayment (
  pmt_id INTEGER PRIMARY KEY,
  loan_id INTEGER REFERENCES loan (loan_id),
  due_dt DATE,
  paid_dt DATE,
  amt REAL,
  interest_amt REAL
);
