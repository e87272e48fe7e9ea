CREATE TABLE br_mast (
  br_no INTEGER PRIMARY KEY,
  br_name TEXT,
  br_phone TEXT
);
CREATE TABLE emp_mast (
  emp_no INTEGER PRIMARY KEY,
  emp_name TEXT,
  job_cd TEXT,
  hire_date DATE,
  term_date DATE,
  add_user TEXT,
  add_date DATE,
  mod_date DATE
);
CREATE TABLE rel_code (
  rel_no INTEGER PRIMARY KEY,
  rel_desc TEXT
);
CREATE TABLE client_mast (
  client_no INTEGER PRIMARY KEY,
  client_name TEXT,
  rel_no INTEGER REFERENCES rel_code(rel_no),
  day_phone TEXT,
  eve_phone TEXT,
  city TEXT,
  add_user TEXT,
  add_date DATE,
  mod_date DATE
);
CREATE TABLE svc_code (
  svc_no INTEGER PRIMARY KEY,
  svc_desc TEXT,
  base_price REAL
);
CREATE TABLE chapel_mast (
  chapel_no INTEGER PRIMARY KEY,
  chapel_name TEXT,
  seats INTEGER
);
CREATE TABLE case_hdr (
  case_id INTEGER PRIMARY KEY,
  case_ref TEXT,
  decd_name TEXT,
  decd_age INTEGER,
  br_no INTEGER REFERENCES br_mast(br_no),
  client_no INTEGER REFERENCES client_mast(client_no),
  svc_no INTEGER REFERENCES svc_code(svc_no),
  chapel_no INTEGER REFERENCES chapel_mast(chapel_no),
  arranger_no INTEGER REFERENCES emp_mast(emp_no),
  conductor_no INTEGER REFERENCES emp_mast(emp_no),
  death_date DATE,
  svc_date DATE,
  prepaid_flg TEXT,
  veteran_flg TEXT,
  add_user TEXT,
  add_date DATE,
  mod_date DATE
);
CREATE TABLE vend_mast (
  vend_no INTEGER PRIMARY KEY,
  vend_name TEXT
);
CREATE TABLE item_cls (
  cls_no INTEGER PRIMARY KEY,
  cls_desc TEXT
);
CREATE TABLE item_mast (
  item_no INTEGER PRIMARY KEY,
  item_desc TEXT,
  cls_no INTEGER REFERENCES item_cls(cls_no),
  vend_no INTEGER REFERENCES vend_mast(vend_no),
  cost_amt REAL,
  sell_amt REAL,
  add_user TEXT,
  add_date DATE,
  mod_date DATE
);
CREATE TABLE case_dtl (
  case_id INTEGER REFERENCES case_hdr(case_id),
  item_no INTEGER REFERENCES item_mast(item_no),
  qty INTEGER,
  ext_amt REAL,
  disc_amt REAL
);
CREATE TABLE veh_mast (
  veh_no INTEGER PRIMARY KEY,
  veh_tag TEXT,
  veh_type TEXT,
  odometer INTEGER
);
CREATE TABLE case_veh (
  case_id INTEGER REFERENCES case_hdr(case_id),
  veh_no INTEGER REFERENCES veh_mast(veh_no),
  miles INTEGER
);
CREATE TABLE cash_rcpt (
  rcpt_no INTEGER PRIMARY KEY,
  case_id INTEGER REFERENCES case_hdr(case_id),
  rcpt_date DATE,
  post_date DATE,
  pay_cd TEXT,
  rcpt_amt REAL
);
