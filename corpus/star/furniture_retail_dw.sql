CREATE TABLE dim_date (
  date_key INTEGER PRIMARY KEY,
  full_date DATE,
  year INTEGER,
  day_name TEXT
);

CREATE TABLE dim_product (
  product_key INTEGER PRIMARY KEY,
  product_name TEXT,
  room TEXT,
  material TEXT,
  list_price DECIMAL(12,2),
  weight_kg REAL,
  launch_date DATE
);

CREATE TABLE dim_customer (
  customer_key INTEGER PRIMARY KEY,
  customer_name TEXT,
  email TEXT,
  city TEXT,
  segment TEXT,
  signup_date DATE
);

CREATE TABLE dim_showroom (
  showroom_key INTEGER PRIMARY KEY,
  showroom_name TEXT,
  region TEXT,
  floor_area_sqm INTEGER,
  opened_date DATE
);

CREATE TABLE dim_associate (
  associate_key INTEGER PRIMARY KEY,
  associate_name TEXT,
  hire_date DATE,
  is_part_time BOOLEAN
);

CREATE TABLE fact_order_line (
  line_key INTEGER PRIMARY KEY,
  order_number INTEGER,
  order_date_key INTEGER REFERENCES dim_date (date_key),
  delivery_date_key INTEGER REFERENCES dim_date (date_key),
  product_key INTEGER REFERENCES dim_product (product_key),
  customer_key INTEGER REFERENCES dim_customer (customer_key),
  showroom_key INTEGER REFERENCES dim_showroom (showroom_key),
  associate_key INTEGER REFERENCES dim_associate (associate_key),
  payment_method TEXT,
  quantity INTEGER,
  sales_amount DECIMAL(12,2),
  cost_amount DECIMAL(12,2),
  discount_amount DECIMAL(12,2),
  delivery_fee DECIMAL(12,2)
);

CREATE TABLE fact_return (
  return_key INTEGER PRIMARY KEY,
  date_key INTEGER REFERENCES dim_date (date_key),
  product_key INTEGER REFERENCES dim_product (product_key),
  showroom_key INTEGER REFERENCES dim_showroom (showroom_key),
  reason TEXT,
  units_returned INTEGER,
  refund_amount DECIMAL(12,2)
);
