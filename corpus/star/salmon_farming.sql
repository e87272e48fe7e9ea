CREATE TABLE tid (
  day_no INTEGER PRIMARY KEY,
  calendar_day DATE,
  yr INTEGER,
  iso_week INTEGER
);

CREATE TABLE site_d (
  site_no INTEGER PRIMARY KEY,
  site TEXT,
  area TEXT,
  site_manager TEXT,
  licensed_biomass_t INTEGER,
  organic_cert BOOLEAN
);

CREATE TABLE pen_d (
  pen_no INTEGER PRIMARY KEY,
  pen_label TEXT,
  site_no INTEGER REFERENCES site_d (site_no),
  circumference_m INTEGER,
  stocked_on DATE,
  smolt_supplier TEXT,
  fish_stocked INTEGER
);

CREATE TABLE feed_d (
  feed_no INTEGER PRIMARY KEY,
  feed_product TEXT,
  medicated BOOLEAN
);

CREATE TABLE daily_ops_f (
  ops_no INTEGER PRIMARY KEY,
  day_no INTEGER REFERENCES tid (day_no),
  pen_no INTEGER REFERENCES pen_d (pen_no),
  feed_no INTEGER REFERENCES feed_d (feed_no),
  feed_kg REAL,
  feed_cost_gbp DECIMAL(12,2),
  morts INTEGER, -- dead fish removed
  lice_per_fish REAL,
  water_temp_c REAL,
  oxygen_pct REAL
);

CREATE TABLE harvest_f (
  harvest_no INTEGER PRIMARY KEY,
  day_no INTEGER REFERENCES tid (day_no),
  pen_no INTEGER REFERENCES pen_d (pen_no),
  quality_grade TEXT,
  buyer TEXT,
  fish_count INTEGER,
  gutted_weight_g INTEGER,
  sale_value_gbp DECIMAL(12,2)
);
