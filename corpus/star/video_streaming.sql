CREATE TABLE d_date (
  date_key INTEGER PRIMARY KEY,
  day DATE,
  year INTEGER,
  weekday TEXT
);

CREATE TABLE d_title (
  title_key INTEGER PRIMARY KEY,
  title_name TEXT,
  content_type TEXT,
  genre TEXT,
  is_original BOOLEAN,
  premiere_date DATE,
  license_end_date DATE,
  content_cost INTEGER
);

CREATE TABLE d_subscriber (
  subscriber_key INTEGER PRIMARY KEY,
  email TEXT,
  plan_tier TEXT,
  region TEXT,
  signup_date DATE,
  cancel_date DATE,
  cancel_reason TEXT,
  profiles INTEGER
);

CREATE TABLE d_device (
  device_key INTEGER PRIMARY KEY,
  device_name TEXT,
  screen_class TEXT
);

CREATE TABLE f_play (
  play_key INTEGER PRIMARY KEY,
  date_key INTEGER REFERENCES d_date (date_key),
  subscriber_key INTEGER REFERENCES d_subscriber (subscriber_key),
  title_key INTEGER REFERENCES d_title (title_key),
  device_key INTEGER REFERENCES d_device (device_key),
  watch_seconds INTEGER,
  pct_watched INTEGER,
  startup_ms INTEGER,
  rebuffer_count INTEGER,
  entry_point TEXT,
  is_download BOOLEAN,
  thumb TEXT
);

CREATE TABLE f_billing (
  billing_key INTEGER PRIMARY KEY,
  date_key INTEGER REFERENCES d_date (date_key),
  subscriber_key INTEGER REFERENCES d_subscriber (subscriber_key),
  amount_cents INTEGER,
  pay_method TEXT,
  charge_status TEXT,
  retry_count INTEGER
);
