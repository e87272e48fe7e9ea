CREATE TABLE dim_dt (
  dt_key INTEGER PRIMARY KEY,
  dt_value DATE,
  dt_year INTEGER,
  dt_month_name TEXT
);

CREATE TABLE dim_dc (
  dc_key INTEGER PRIMARY KEY,
  dc_name TEXT,
  dc_type TEXT,
  pallet_positions INTEGER
);

CREATE TABLE dim_sku (
  sku_key INTEGER PRIMARY KEY,
  sku_desc TEXT,
  merch_class TEXT,
  velocity_code CHAR(1),
  buyer_name TEXT,
  std_unit_cost DECIMAL(12,2),
  case_pack INTEGER,
  seasonal_ind BOOLEAN
);

CREATE TABLE dim_mfr (
  mfr_key INTEGER PRIMARY KEY,
  mfr_name TEXT,
  sourcing TEXT,
  quoted_lead_days INTEGER
);

CREATE TABLE fact_receipt (
  receipt_key INTEGER PRIMARY KEY,
  po_number INTEGER,
  order_dt_key INTEGER REFERENCES dim_dt (dt_key),
  arrival_dt_key INTEGER REFERENCES dim_dt (dt_key),
  dc_key INTEGER REFERENCES dim_dc (dc_key),
  sku_key INTEGER REFERENCES dim_sku (sku_key),
  mfr_key INTEGER REFERENCES dim_mfr (mfr_key),
  units_ordered INTEGER,
  units_received INTEGER,
  units_damaged INTEGER,
  purchase_amt DECIMAL(12,2)
);

CREATE TABLE fact_cycle_count (
  count_key INTEGER PRIMARY KEY,
  dt_key INTEGER REFERENCES dim_dt (dt_key),
  dc_key INTEGER REFERENCES dim_dc (dc_key),
  sku_key INTEGER REFERENCES dim_sku (sku_key),
  system_units INTEGER,
  counted_units INTEGER,
  adjustment_amt DECIMAL(12,2),
  counter TEXT,
  recount_ind BOOLEAN
);
