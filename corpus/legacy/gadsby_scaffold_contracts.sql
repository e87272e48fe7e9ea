CREATE TABLE client_f (cl_ref CHAR(5) PRIMARY KEY, cl_name VARCHAR(30), cl_type VARCHAR(12), terms_days INTEGER);
CREATE TABLE emp_f (emp_no INTEGER PRIMARY KEY, forename VARCHAR(14), surname VARCHAR(18), depot VARCHAR(10), card_exp DATE);
CREATE TABLE contr_f (
  contr_no INTEGER PRIMARY KEY,
  cl_ref CHAR(5) REFERENCES client_f (cl_ref),
  estimator INTEGER REFERENCES emp_f (emp_no),
  chargehand INTEGER REFERENCES emp_f (emp_no),
  site_town VARCHAR(14),
  scaf_type CHAR(1),
  quote_dt DATE,
  erect_dt DATE,
  strike_dt DATE,
  area_m2 INTEGER,
  est_hrs INTEGER,
  act_hrs INTEGER,
  contr_val DECIMAL(10,2),
  extra_hire DECIMAL(10,2),
  lab_cost DECIMAL(10,2),
  lost_kit_val DECIMAL(10,2)
);
CREATE TABLE insp_f (insp_no INTEGER PRIMARY KEY, contr_no INTEGER REFERENCES contr_f (contr_no), insp_dt DATE, insp_rsn VARCHAR(10), rslt CHAR(1), defect_cnt INTEGER);
