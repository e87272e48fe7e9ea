CREATE TABLE items (
  item TEXT,
  item_group TEXT,
  main_supplier TEXT,
  par_level INTEGER,
  lead_time_days INTEGER,
  shelf_life_days INTEGER,
  case_weight_kg REAL,
  needs_chilling BOOLEAN
);

CREATE TABLE stock_log (
  log_date DATE,
  item TEXT,
  shop TEXT,
  cases_in INTEGER,
  cases_used INTEGER,
  cases_wasted INTEGER,
  waste_reason TEXT,
  cost_per_case REAL,
  logged_by TEXT,
  checked_by TEXT
);
