CREATE TABLE splr_mst (splr_cd CHAR(4) PRIMARY KEY, splr_nm VARCHAR(28), port_nm VARCHAR(14), cert_yn CHAR(1));
CREATE TABLE smk_btch (
  btch_no INTEGER PRIMARY KEY,
  splr_cd CHAR(4),
  spcs_cd CHAR(3),
  cure_typ CHAR(1),
  kiln_no INTEGER,
  wood_typ VARCHAR(8),
  rcvd_dt DATE,
  smkd_dt DATE,
  expy_dt DATE,
  raw_kg DECIMAL(7,1),
  fin_kg DECIMAL(7,1),
  raw_cost DECIMAL(9,2),
  kiln_hrs DECIMAL(4,1),
  filleter VARCHAR(16),
  smoker VARCHAR(16),
  qc_pass_yn CHAR(1)
);
CREATE TABLE sls_ln (
  ln_id INTEGER PRIMARY KEY,
  inv_no INTEGER,
  btch_no INTEGER REFERENCES smk_btch (btch_no),
  inv_dt DATE,
  cust_nm VARCHAR(28),
  chnl VARCHAR(10),
  sold_kg DECIMAL(6,1),
  prc_per_kg DECIMAL(6,2),
  crdt_amt DECIMAL(8,2)
);
