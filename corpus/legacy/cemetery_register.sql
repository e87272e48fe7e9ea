CREATE TABLE cm_sect (
  sect_cd CHAR(2) PRIMARY KEY,
  sect_nm VARCHAR(30),
  acres REAL,
  consec_yn CHAR(1) -- consecrated ground
);

CREATE TABLE cm_ownr (
  ownr_id INTEGER PRIMARY KEY,
  ownr_fnm VARCHAR(20),
  ownr_lnm VARCHAR(20),
  ownr_cty VARCHAR(20),
  ownr_ph VARCHAR(15),
  res_yn CHAR(1) -- resident of the township
);

CREATE TABLE cm_plot (
  plot_no INTEGER PRIMARY KEY,
  sect_cd CHAR(2) REFERENCES cm_sect (sect_cd),
  plot_typ CHAR(1),
  plot_sts CHAR(1),
  ownr_id INTEGER REFERENCES cm_ownr (ownr_id),
  list_prc DECIMAL(12,2),
  sold_dt DATE,
  sold_amt DECIMAL(12,2),
  pc_yn CHAR(1) -- perpetual care
);

CREATE TABLE cm_fhome (
  fh_cd INTEGER PRIMARY KEY,
  fh_nm VARCHAR(30),
  fh_ph VARCHAR(15)
);

CREATE TABLE cm_intr (
  intr_no INTEGER PRIMARY KEY,
  plot_no INTEGER REFERENCES cm_plot (plot_no),
  fh_cd INTEGER REFERENCES cm_fhome (fh_cd),
  dec_nm VARCHAR(40), -- name of the deceased
  dth_dt DATE,
  intr_dt DATE,
  age_yrs INTEGER,
  intr_typ CHAR(1),
  vet_yn CHAR(1),
  oc_fee DECIMAL(12,2), -- opening and closing fee
  pd_amt DECIMAL(12,2),
  mrkr_dt DATE -- marker set
);
