CREATE TABLE hosp (
  hosp_id INTEGER PRIMARY KEY,
  hosp_name TEXT
);
CREATE TABLE theatre (
  thtr_id INTEGER PRIMARY KEY,
  thtr_name TEXT,
  hosp_id INTEGER REFERENCES hosp(hosp_id),
  ext_no TEXT
);
CREATE TABLE specialty (
  spec_id INTEGER PRIMARY KEY,
  spec_name TEXT
);
CREATE TABLE tray_type (
  ttype_id INTEGER PRIMARY KEY,
  ttype_name TEXT,
  spec_id INTEGER REFERENCES specialty(spec_id),
  std_chg REAL,
  urgent_chg REAL,
  wt_kg REAL,
  ent_by TEXT,
  ent_dt DATE,
  chg_dt DATE
);
CREATE TABLE vendor (
  vend_id INTEGER PRIMARY KEY,
  vend_name TEXT
);
CREATE TABLE instr (
  instr_id INTEGER PRIMARY KEY,
  instr_name TEXT,
  vend_id INTEGER REFERENCES vendor(vend_id),
  repl_cost REAL,
  ent_by TEXT,
  ent_dt DATE,
  chg_dt DATE
);
CREATE TABLE tray_content (
  ttype_id INTEGER REFERENCES tray_type(ttype_id),
  instr_id INTEGER REFERENCES instr(instr_id),
  qty INTEGER
);
CREATE TABLE tray (
  tray_id INTEGER PRIMARY KEY,
  tray_no TEXT,
  ttype_id INTEGER REFERENCES tray_type(ttype_id),
  loan_yn TEXT,
  stat TEXT,
  ent_by TEXT,
  ent_dt DATE,
  chg_dt DATE
);
CREATE TABLE autoclave (
  mach_id INTEGER PRIMARY KEY,
  mach_name TEXT,
  last_svc_dt DATE,
  next_svc_dt DATE
);
CREATE TABLE tech (
  tech_id INTEGER PRIMARY KEY,
  tech_name TEXT,
  band INTEGER,
  shift TEXT
);
CREATE TABLE cycle (
  cyc_id INTEGER PRIMARY KEY,
  cyc_no TEXT,
  mach_id INTEGER REFERENCES autoclave(mach_id),
  tech_id INTEGER REFERENCES tech(tech_id),
  start_ts DATETIME,
  hold_mins INTEGER,
  total_mins INTEGER,
  peak_temp_c REAL,
  pass_yn TEXT
);
CREATE TABLE tray_issue (
  iss_id INTEGER PRIMARY KEY,
  tray_id INTEGER REFERENCES tray(tray_id),
  cyc_id INTEGER REFERENCES cycle(cyc_id),
  thtr_id INTEGER REFERENCES theatre(thtr_id),
  iss_dt DATE,
  ret_dt DATE,
  urgent_yn TEXT,
  chg_amt REAL
);
CREATE TABLE nc_reason (
  rsn_id INTEGER PRIMARY KEY,
  rsn_desc TEXT
);
CREATE TABLE nonconf (
  nc_id INTEGER PRIMARY KEY,
  iss_id INTEGER REFERENCES tray_issue(iss_id),
  rsn_id INTEGER REFERENCES nc_reason(rsn_id),
  raised_dt DATE,
  closed_dt DATE,
  delay_mins INTEGER
);
