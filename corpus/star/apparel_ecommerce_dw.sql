CREATE TABLE dim_dates (
  date_id INTEGER PRIMARY KEY,
  date_day DATE,
  year_number INTEGER,
  quarter_of_year INTEGER,
  day_of_week_name TEXT,
  is_sale_period BOOLEAN
);

CREATE TABLE dim_categories (
  category_id INTEGER PRIMARY KEY,
  category_name TEXT,
  division TEXT
);

CREATE TABLE dim_styles (
  style_id INTEGER PRIMARY KEY,
  style_name TEXT,
  category_id INTEGER REFERENCES dim_categories (category_id),
  brand TEXT,
  rrp DECIMAL(12,2),
  launched_on DATE,
  is_discontinued BOOLEAN
);

CREATE TABLE dim_customers (
  customer_id INTEGER PRIMARY KEY,
  full_name TEXT,
  email TEXT,
  country TEXT,
  loyalty_tier TEXT,
  first_seen_date DATE
);

CREATE TABLE fct_order_items (
  order_item_id INTEGER PRIMARY KEY,
  order_number INTEGER,
  ordered_date_id INTEGER REFERENCES dim_dates (date_id),
  dispatched_date_id INTEGER REFERENCES dim_dates (date_id),
  customer_id INTEGER REFERENCES dim_customers (customer_id),
  style_id INTEGER REFERENCES dim_styles (style_id),
  size TEXT,
  device TEXT,
  quantity INTEGER,
  unit_price DECIMAL(12,2),
  discount_amount DECIMAL(12,2),
  line_total DECIMAL(12,2),
  voucher_code TEXT
);

CREATE TABLE fct_returns (
  return_id INTEGER PRIMARY KEY,
  date_id INTEGER REFERENCES dim_dates (date_id),
  customer_id INTEGER REFERENCES dim_customers (customer_id),
  style_id INTEGER REFERENCES dim_styles (style_id),
  return_reason TEXT,
  returned_quantity INTEGER,
  refund_amount DECIMAL(12,2),
  is_resaleable BOOLEAN
);
