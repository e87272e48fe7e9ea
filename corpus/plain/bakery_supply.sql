CREATE TABLE ref_units (
  unit_cd TEXT PRIMARY KEY,
  unit_desc TEXT
);

CREATE TABLE supp (
  supp_no INTEGER PRIMARY KEY,
  supp_nm TEXT,
  town TEXT,
  ctry TEXT,
  tel TEXT,
  min_order_amt DECIMAL(10,2)
);

CREATE TABLE ingr (
  ingr_no INTEGER PRIMARY KEY,
  ingr_nm TEXT,
  supp_no INTEGER REFERENCES supp (supp_no),
  unit_cd TEXT REFERENCES ref_units (unit_cd),
  unit_cost DECIMAL(10,2),
  stock_qty REAL,
  min_qty REAL,
  allergen_yn BOOLEAN
);

CREATE TABLE prod (
  prod_no INTEGER PRIMARY KEY,
  prod_nm TEXT,
  prod_type TEXT,
  weight_g INTEGER,
  trade_price DECIMAL(10,2),
  retail_price DECIMAL(10,2),
  shelf_days INTEGER,
  vegan_yn BOOLEAN,
  active_yn BOOLEAN
);

CREATE TABLE recipe (
  prod_no INTEGER REFERENCES prod (prod_no),
  ingr_no INTEGER REFERENCES ingr (ingr_no),
  qty REAL,
  PRIMARY KEY (prod_no, ingr_no)
);

CREATE TABLE emp (
  emp_no INTEGER PRIMARY KEY,
  emp_nm TEXT,
  job TEXT,
  shift TEXT,
  start_dt DATE,
  hourly_rate DECIMAL(10,2),
  boss_no INTEGER REFERENCES emp (emp_no)
);

CREATE TABLE batch (
  batch_no INTEGER PRIMARY KEY,
  prod_no INTEGER REFERENCES prod (prod_no),
  emp_no INTEGER REFERENCES emp (emp_no),
  bake_dt DATE,
  made_qty INTEGER,
  waste_qty INTEGER
);

CREATE TABLE round (
  round_no INTEGER PRIMARY KEY,
  round_nm TEXT,
  van_reg TEXT
);

CREATE TABLE cust (
  cust_no INTEGER PRIMARY KEY,
  cust_nm TEXT,
  cust_type TEXT,
  town TEXT,
  postcode TEXT,
  tel TEXT,
  round_no INTEGER REFERENCES round (round_no),
  credit_lim DECIMAL(10,2),
  balance DECIMAL(10,2),
  stop_yn BOOLEAN
);

CREATE TABLE ord_hdr (
  ord_no INTEGER PRIMARY KEY,
  cust_no INTEGER REFERENCES cust (cust_no),
  ord_dt DATE,
  req_dt DATE,
  del_dt DATE,
  del_town TEXT,
  standing_yn BOOLEAN
);

CREATE TABLE ord_dtl (
  ord_no INTEGER REFERENCES ord_hdr (ord_no),
  prod_no INTEGER REFERENCES prod (prod_no),
  qty INTEGER,
  price DECIMAL(10,2),
  returned_qty INTEGER,
  PRIMARY KEY (ord_no, prod_no)
);
