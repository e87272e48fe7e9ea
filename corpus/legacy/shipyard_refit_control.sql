CREATE TABLE own_m (
  own_id INTEGER PRIMARY KEY,
  own_nm TEXT,
  cr_lim REAL,
  rec_add_dt DATE,
  rec_upd_dt DATE,
  rec_upd_id TEXT
);
CREATE TABLE vsl_typ (
  typ_id INTEGER PRIMARY KEY,
  typ_ds TEXT
);
CREATE TABLE vsl_m (
  vsl_id INTEGER PRIMARY KEY,
  vsl_nm TEXT,
  own_id INTEGER REFERENCES own_m(own_id),
  typ_id INTEGER REFERENCES vsl_typ(typ_id),
  loa_m REAL,
  beam_m REAL,
  gross_tn INTEGER,
  net_tn INTEGER,
  blt_yr INTEGER,
  rec_add_dt DATE,
  rec_upd_dt DATE,
  rec_upd_id TEXT
);
CREATE TABLE dock_m (
  dock_id INTEGER PRIMARY KEY,
  dock_nm TEXT,
  max_len_m INTEGER,
  day_rt REAL
);
CREATE TABLE refit_h (
  rft_id INTEGER PRIMARY KEY,
  rft_no TEXT,
  vsl_id INTEGER REFERENCES vsl_m(vsl_id),
  dock_id INTEGER REFERENCES dock_m(dock_id),
  rft_st TEXT,
  arr_dt DATE,
  pln_out_dt DATE,
  act_out_dt DATE,
  quo_amt REAL,
  inv_amt REAL,
  rec_add_dt DATE,
  rec_upd_dt DATE,
  rec_upd_id TEXT
);
CREATE TABLE sys_c (
  sys_id INTEGER PRIMARY KEY,
  sys_ds TEXT
);
CREATE TABLE wk_itm (
  itm_id INTEGER PRIMARY KEY,
  itm_no TEXT,
  rft_id INTEGER REFERENCES refit_h(rft_id),
  sys_id INTEGER REFERENCES sys_c(sys_id),
  est_hrs REAL,
  xtra_fl TEXT,
  pct_cmp INTEGER,
  rec_add_dt DATE,
  rec_upd_dt DATE,
  rec_upd_id TEXT
);
CREATE TABLE trade_c (
  trd_id INTEGER PRIMARY KEY,
  trd_ds TEXT,
  chg_rt REAL
);
CREATE TABLE emp_m (
  emp_id INTEGER PRIMARY KEY,
  emp_nm TEXT,
  trd_id INTEGER REFERENCES trade_c(trd_id),
  fmn_id INTEGER REFERENCES emp_m(emp_id),
  appr_fl TEXT,
  pay_rt REAL,
  rec_add_dt DATE,
  rec_upd_dt DATE,
  rec_upd_id TEXT
);
CREATE TABLE time_t (
  tim_id INTEGER PRIMARY KEY,
  itm_id INTEGER REFERENCES wk_itm(itm_id),
  emp_id INTEGER REFERENCES emp_m(emp_id),
  wk_dt DATE,
  reg_hrs REAL,
  ot_hrs REAL
);
CREATE TABLE sup_m (
  sup_id INTEGER PRIMARY KEY,
  sup_nm TEXT
);
CREATE TABLE stk_m (
  stk_id INTEGER PRIMARY KEY,
  stk_ds TEXT,
  sup_id INTEGER REFERENCES sup_m(sup_id),
  avg_cst REAL,
  lst_cst REAL,
  oh_qty INTEGER,
  rec_add_dt DATE,
  rec_upd_dt DATE,
  rec_upd_id TEXT
);
CREATE TABLE iss_t (
  iss_id INTEGER PRIMARY KEY,
  itm_id INTEGER REFERENCES wk_itm(itm_id),
  stk_id INTEGER REFERENCES stk_m(stk_id),
  iss_dt DATE,
  iss_qty INTEGER,
  iss_val REAL
);
