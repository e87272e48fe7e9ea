CREATE TABLE dim_date (date_key INTEGER PRIMARY KEY, full_date DATE, cal_year INTEGER, day_name TEXT);
CREATE TABLE dim_shop (shop_key INTEGER PRIMARY KEY, shop_name TEXT, town TEXT, format TEXT, manager TEXT, seats INTEGER, opened_on DATE);
CREATE TABLE dim_pie (pie_key INTEGER PRIMARY KEY, pie_name TEXT, filling_group TEXT, pastry TEXT, list_price DECIMAL(6,2), is_seasonal BOOLEAN);
CREATE TABLE fact_counter_day (
  row_key INTEGER PRIMARY KEY,
  date_key INTEGER REFERENCES dim_date (date_key),
  shop_key INTEGER REFERENCES dim_shop (shop_key),
  pie_key INTEGER REFERENCES dim_pie (pie_key),
  baked_qty INTEGER,
  sold_qty INTEGER,
  wasted_qty INTEGER,
  sales_amount DECIMAL(10,2),
  discount_amount DECIMAL(10,2),
  ingredient_cost DECIMAL(10,2)
);
CREATE TABLE fact_labour (
  labour_key INTEGER PRIMARY KEY,
  date_key INTEGER REFERENCES dim_date (date_key),
  shop_key INTEGER REFERENCES dim_shop (shop_key),
  job_role TEXT,
  hours_worked REAL,
  overtime_hours REAL,
  wage_cost DECIMAL(10,2)
);
