CREATE TABLE dim_calendar (
  calendar_key INTEGER PRIMARY KEY,
  date_day DATE,
  calendar_year INTEGER,
  weekday TEXT
);

CREATE TABLE dim_items (
  item_key INTEGER PRIMARY KEY,
  item_name TEXT,
  category TEXT,
  storage TEXT,
  brand TEXT,
  case_weight_kg REAL,
  shelf_life_days INTEGER,
  is_discontinued BOOLEAN
);

CREATE TABLE dim_staff (
  staff_key INTEGER PRIMARY KEY,
  staff_name TEXT,
  job_role TEXT,
  hired_at DATE
);

CREATE TABLE dim_outlets (
  outlet_key INTEGER PRIMARY KEY,
  outlet_name TEXT,
  outlet_type TEXT,
  town TEXT,
  credit_limit INTEGER,
  account_manager_key INTEGER REFERENCES dim_staff (staff_key),
  opened_at DATE,
  contract_ends_at DATE
);

CREATE TABLE dim_depots (
  depot_key INTEGER PRIMARY KEY,
  depot_name TEXT,
  region TEXT
);

CREATE TABLE fct_invoice_lines (
  invoice_line_key INTEGER PRIMARY KEY,
  invoice_number TEXT,
  calendar_key INTEGER REFERENCES dim_calendar (calendar_key),
  item_key INTEGER REFERENCES dim_items (item_key),
  outlet_key INTEGER REFERENCES dim_outlets (outlet_key),
  depot_key INTEGER REFERENCES dim_depots (depot_key),
  order_source TEXT,
  cases INTEGER,
  price_per_case DECIMAL(12,2),
  cost_per_case DECIMAL(12,2),
  is_promo BOOLEAN
);

CREATE TABLE fct_deliveries (
  delivery_key INTEGER PRIMARY KEY,
  calendar_key INTEGER REFERENCES dim_calendar (calendar_key),
  outlet_key INTEGER REFERENCES dim_outlets (outlet_key),
  depot_key INTEGER REFERENCES dim_depots (depot_key),
  driver_key INTEGER REFERENCES dim_staff (staff_key),
  pallets INTEGER,
  distance_km REAL,
  minutes_late INTEGER,
  unload_minutes INTEGER
);
