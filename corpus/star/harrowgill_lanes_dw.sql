CREATE TABLE d_date (d_id INTEGER PRIMARY KEY, the_date DATE, yr INTEGER, school_holiday BOOLEAN);
CREATE TABLE d_centre (centre_id INTEGER PRIMARY KEY, centre_name TEXT, county TEXT, lanes INTEGER, has_bar BOOLEAN);
CREATE TABLE d_package (package_id INTEGER PRIMARY KEY, package_name TEXT, audience TEXT);
CREATE TABLE f_session (
  session_id INTEGER PRIMARY KEY,
  d_id INTEGER REFERENCES d_date (d_id),
  centre_id INTEGER REFERENCES d_centre (centre_id),
  package_id INTEGER REFERENCES d_package (package_id),
  daypart TEXT,
  prebooked BOOLEAN,
  bowlers INTEGER,
  games INTEGER,
  shoe_hires INTEGER,
  lane_revenue NUMERIC,
  food_revenue NUMERIC,
  drink_revenue NUMERIC,
  voucher_value NUMERIC
);
CREATE TABLE f_stoppage (
  stoppage_id INTEGER PRIMARY KEY,
  d_id INTEGER REFERENCES d_date (d_id),
  centre_id INTEGER REFERENCES d_centre (centre_id),
  fault TEXT,
  mechanic TEXT,
  down_minutes INTEGER,
  repair_cost NUMERIC
);
