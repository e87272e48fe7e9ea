CREATE TABLE dim_business_day (
  business_day_key INTEGER PRIMARY KEY,
  business_date DATE,
  calendar_year INTEGER,
  day_name TEXT,
  weekend_flag BOOLEAN
);

CREATE TABLE dim_operator (
  operator_key INTEGER PRIMARY KEY,
  operator_name TEXT,
  royalty_pct REAL
);

CREATE TABLE dim_restaurant (
  restaurant_key INTEGER PRIMARY KEY,
  restaurant_name TEXT,
  operator_key INTEGER REFERENCES dim_operator (operator_key),
  state TEXT,
  building_type TEXT,
  open_24h BOOLEAN,
  seats INTEGER,
  opening_date DATE
);

CREATE TABLE dim_daypart (
  daypart_key INTEGER PRIMARY KEY,
  daypart TEXT
);

CREATE TABLE fact_check (
  check_key INTEGER PRIMARY KEY,
  business_day_key INTEGER REFERENCES dim_business_day (business_day_key),
  restaurant_key INTEGER REFERENCES dim_restaurant (restaurant_key),
  daypart_key INTEGER REFERENCES dim_daypart (daypart_key),
  order_mode TEXT,
  item_count INTEGER,
  gross_amt DECIMAL(12,2),
  coupon_amt DECIMAL(12,2),
  net_amt DECIMAL(12,2),
  service_secs INTEGER,
  combo_flag BOOLEAN,
  remake_flag BOOLEAN
);

CREATE TABLE fact_labor (
  labor_key INTEGER PRIMARY KEY,
  business_day_key INTEGER REFERENCES dim_business_day (business_day_key),
  restaurant_key INTEGER REFERENCES dim_restaurant (restaurant_key),
  daypart_key INTEGER REFERENCES dim_daypart (daypart_key),
  position TEXT,
  scheduled_hrs REAL,
  actual_hrs REAL,
  labor_amt DECIMAL(12,2)
);
