CREATE TABLE tx_dist (
  dist_cd CHAR(3) PRIMARY KEY,
  dist_nm VARCHAR(25),
  mill_rt DECIMAL(6,3)
);

CREATE TABLE tx_use (
  use_cd INTEGER PRIMARY KEY,
  use_dsc VARCHAR(25)
);

CREATE TABLE tx_payer (
  payer_no INTEGER PRIMARY KEY,
  payer_nm VARCHAR(40),
  mail_st CHAR(2),
  snr_flg CHAR(1), -- senior citizen
  bkr_flg CHAR(1) -- in bankruptcy
);

CREATE TABLE tx_prcl (
  prcl_id VARCHAR(12) PRIMARY KEY,
  payer_no INTEGER REFERENCES tx_payer (payer_no),
  dist_cd CHAR(3) REFERENCES tx_dist (dist_cd),
  use_cd INTEGER REFERENCES tx_use (use_cd),
  situs VARCHAR(40), -- street address
  acrg REAL,
  yr_blt INTEGER,
  land_av INTEGER, -- assessed value of land
  impr_av INTEGER, -- assessed value of buildings
  tot_av INTEGER,
  hmstd_flg CHAR(1),
  lst_sale_dt DATE,
  lst_sale_prc INTEGER
);

CREATE TABLE tx_bill (
  bill_no INTEGER PRIMARY KEY,
  prcl_id VARCHAR(12) REFERENCES tx_prcl (prcl_id),
  iss_dt DATE,
  tax_yr INTEGER,
  due_dt DATE,
  levy_amt DECIMAL(12,2),
  bill_st INTEGER,
  pen_amt DECIMAL(12,2),
  pd_dt DATE,
  pd_amt DECIMAL(12,2),
  escr_flg CHAR(1) -- paid through mortgage escrow
);

CREATE TABLE tx_appl (
  appl_no INTEGER PRIMARY KEY,
  prcl_id VARCHAR(12) REFERENCES tx_prcl (prcl_id),
  file_dt DATE,
  hear_dt DATE,
  rslt_cd CHAR(1),
  av_redn INTEGER
);
