CREATE TABLE UNIT_DIR (
  UIC CHAR(6) PRIMARY KEY, -- unit identification code
  UNIT_NM VARCHAR(30),
  POST_NM VARCHAR(15),
  COMPO_CD CHAR(1),
  AUTH_STR INTEGER -- authorized strength
);

CREATE TABLE CATLG (
  NSN CHAR(13) PRIMARY KEY, -- stock number
  NOMEN VARCHAR(30),
  SUP_CLS VARCHAR(10),
  UI_CD CHAR(2), -- unit of issue
  U_PRC DECIMAL(12,2),
  SOH_QTY INTEGER, -- stock on hand
  ROP_QTY INTEGER, -- reorder point
  RECOV_IND CHAR(1) -- must be turned in when replaced
);

CREATE TABLE REQN (
  DOC_NO INTEGER PRIMARY KEY,
  UIC CHAR(6),
  NSN CHAR(13),
  REQ_DT DATE,
  RDD DATE, -- required delivery date
  PRI_CD INTEGER, -- 1 urgent, 2 priority, 3 routine
  STAT_CD CHAR(2),
  REQ_QTY INTEGER,
  ISS_QTY INTEGER,
  ISS_DT DATE,
  EXT_CST DECIMAL(12,2),
  EXER_NM VARCHAR(15) -- exercise
);

CREATE TABLE TURNIN (
  TI_NO INTEGER PRIMARY KEY,
  UIC CHAR(6),
  NSN CHAR(13),
  TI_DT DATE,
  TI_QTY INTEGER,
  COND_CD CHAR(1),
  CR_AMT DECIMAL(12,2) -- credit given
);
