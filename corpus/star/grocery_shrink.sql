CREATE TABLE d_calendar (
  cal_sk INTEGER PRIMARY KEY,
  cal_dt DATE,
  cal_yr INTEGER,
  cal_qtr INTEGER,
  dow_nm TEXT,
  wknd_ind CHAR(1)
);

CREATE TABLE d_store (
  store_sk INTEGER PRIMARY KEY,
  store_nm TEXT,
  banner TEXT,
  district TEXT,
  sq_ft INTEGER,
  remodel_dt DATE
);

CREATE TABLE d_item (
  item_sk INTEGER PRIMARY KEY,
  item_nm TEXT,
  dept TEXT,
  vendor_nm TEXT,
  private_label_ind CHAR(1),
  organic_ind CHAR(1),
  shelf_life_days INTEGER,
  upc TEXT
);

CREATE TABLE d_loss_reason (
  reason_sk INTEGER PRIMARY KEY,
  reason_desc TEXT,
  controllable_ind CHAR(1)
);

CREATE TABLE f_pos_line (
  line_sk INTEGER PRIMARY KEY,
  basket_no INTEGER,
  cal_sk INTEGER REFERENCES d_calendar (cal_sk),
  store_sk INTEGER REFERENCES d_store (store_sk),
  item_sk INTEGER REFERENCES d_item (item_sk),
  tender_typ TEXT,
  sold_qty INTEGER,
  unit_prc DECIMAL(12,2),
  markdown_amt DECIMAL(12,2),
  net_sales_amt DECIMAL(12,2),
  cogs_amt DECIMAL(12,2),
  self_checkout_ind CHAR(1)
);

CREATE TABLE f_writeoff (
  writeoff_sk INTEGER PRIMARY KEY,
  cal_sk INTEGER REFERENCES d_calendar (cal_sk),
  store_sk INTEGER REFERENCES d_store (store_sk),
  item_sk INTEGER REFERENCES d_item (item_sk),
  reason_sk INTEGER REFERENCES d_loss_reason (reason_sk),
  lost_qty INTEGER,
  lost_cost_amt DECIMAL(12,2)
);
