CREATE TABLE cusmst (
  cus_no INTEGER PRIMARY KEY,
  cus_fnm VARCHAR(15),
  cus_lnm VARCHAR(20),
  cus_st CHAR(2),
  usda_zn INTEGER, -- hardiness zone
  cus_typ CHAR(1),
  dnm_flg CHAR(1), -- do not mail
  add_dt DATE
);

CREATE TABLE itmmst (
  itm_no INTEGER PRIMARY KEY,
  itm_dsc VARCHAR(30),
  dept VARCHAR(10),
  hrlm_flg CHAR(1), -- heirloom
  org_flg CHAR(1),
  dtm INTEGER, -- days to maturity
  germ_pct INTEGER,
  cat_prc DECIMAL(12,2),
  oh_qty INTEGER
);

CREATE TABLE ordhdr (
  ord_no INTEGER PRIMARY KEY,
  cus_no INTEGER,
  ord_dt DATE,
  src_cd CHAR(1),
  ord_sts CHAR(1),
  shp_dt DATE,
  pstg_amt DECIMAL(12,2), -- postage charged
  gift_flg CHAR(1)
);

CREATE TABLE orddtl (
  dtl_id INTEGER PRIMARY KEY,
  ord_no INTEGER,
  itm_no INTEGER,
  ord_qty INTEGER,
  bo_qty INTEGER, -- backordered
  unt_prc DECIMAL(12,2),
  ext_amt DECIMAL(12,2)
);
