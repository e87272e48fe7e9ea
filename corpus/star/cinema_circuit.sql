CREATE TABLE dim_date (
  date_key INTEGER PRIMARY KEY,
  full_date DATE,
  year INTEGER,
  quarter INTEGER,
  month_name TEXT,
  day_name TEXT,
  is_weekend BOOLEAN,
  is_school_holiday BOOLEAN
);

CREATE TABLE dim_site (
  site_key INTEGER PRIMARY KEY,
  site_name TEXT,
  region TEXT,
  screen_count INTEGER,
  opened_on DATE,
  has_bar BOOLEAN,
  manager_name TEXT
);

CREATE TABLE dim_release (
  release_key INTEGER PRIMARY KEY,
  title TEXT,
  genre TEXT,
  distributor TEXT,
  certificate TEXT,
  runtime_minutes INTEGER,
  release_date DATE
);

CREATE TABLE dim_snack (
  snack_key INTEGER PRIMARY KEY,
  snack_name TEXT,
  snack_group TEXT,
  list_price REAL
);

CREATE TABLE fact_screening (
  screening_id INTEGER PRIMARY KEY,
  date_key INTEGER REFERENCES dim_date (date_key),
  site_key INTEGER REFERENCES dim_site (site_key),
  release_key INTEGER REFERENCES dim_release (release_key),
  format TEXT,
  slot TEXT,
  seats_available INTEGER,
  admissions INTEGER,
  box_office_amount DECIMAL(12,2),
  film_rental_amount DECIMAL(12,2),
  is_subtitled BOOLEAN
);

CREATE TABLE fact_kiosk_sale (
  kiosk_sale_id INTEGER PRIMARY KEY,
  date_key INTEGER REFERENCES dim_date (date_key),
  site_key INTEGER REFERENCES dim_site (site_key),
  snack_key INTEGER REFERENCES dim_snack (snack_key),
  quantity INTEGER,
  sales_amount DECIMAL(12,2),
  waste_quantity INTEGER
);
