CREATE TABLE sales_rep (
  rep_id INTEGER PRIMARY KEY,
  rep_nm TEXT,
  territory TEXT,
  hire_dt DATE,
  comm_pct REAL
);

CREATE TABLE cust (
  cust_id INTEGER PRIMARY KEY,
  cust_nm TEXT,
  cust_type TEXT,
  city TEXT,
  st TEXT,
  cr_limit REAL,
  tel TEXT,
  fax TEXT,
  rep_id INTEGER REFERENCES sales_rep (rep_id),
  on_hold BOOLEAN
);

CREATE TABLE vendor (
  vend_id INTEGER PRIMARY KEY,
  vend_nm TEXT,
  city TEXT,
  ctry TEXT
);

CREATE TABLE item (
  item_id INTEGER PRIMARY KEY,
  item_nm TEXT,
  item_class TEXT,
  vend_id INTEGER REFERENCES vendor (vend_id),
  case_cost REAL,
  case_prc REAL,
  qty_on_hand INTEGER,
  reorder_pt INTEGER,
  abv REAL
);

CREATE TABLE inv_hdr (
  inv_no INTEGER PRIMARY KEY,
  cust_id INTEGER REFERENCES cust (cust_id),
  inv_dt DATE,
  due_dt DATE,
  paid_dt DATE,
  dlv_chg REAL
);

CREATE TABLE inv_ln (
  inv_no INTEGER REFERENCES inv_hdr (inv_no),
  ln_no INTEGER,
  item_id INTEGER REFERENCES item (item_id),
  qty INTEGER,
  prc REAL,
  disc_pct REAL,
  PRIMARY KEY (inv_no, ln_no)
);
