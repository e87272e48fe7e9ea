CREATE TABLE d_calendar (
  dt_key INTEGER PRIMARY KEY,
  dt DATE,
  yr INTEGER,
  dow_name TEXT,
  payday_flag BOOLEAN
);

CREATE TABLE d_handset (
  handset_key INTEGER PRIMARY KEY,
  handset_name TEXT,
  maker TEXT,
  network_gen TEXT,
  retail_price DECIMAL(12,2)
);

CREATE TABLE d_line (
  line_key INTEGER PRIMARY KEY,
  owner_name TEXT,
  msisdn TEXT,
  county TEXT,
  line_status TEXT,
  handset_key INTEGER REFERENCES d_handset (handset_key),
  ported_from TEXT,
  id_verified BOOLEAN,
  activation_dt DATE,
  sim_expiry_dt DATE,
  birth_dt DATE
);

CREATE TABLE d_dealer (
  dealer_key INTEGER PRIMARY KEY,
  dealer_name TEXT,
  dealer_type TEXT,
  town TEXT,
  signed_dt DATE
);

CREATE TABLE d_bundle (
  bundle_key INTEGER PRIMARY KEY,
  bundle_name TEXT,
  bundle_type TEXT,
  validity_days INTEGER,
  included_mb INTEGER,
  included_minutes INTEGER
);

CREATE TABLE f_topup (
  topup_key INTEGER PRIMARY KEY,
  dt_key INTEGER REFERENCES d_calendar (dt_key),
  line_key INTEGER REFERENCES d_line (line_key),
  dealer_key INTEGER REFERENCES d_dealer (dealer_key),
  bundle_key INTEGER REFERENCES d_bundle (bundle_key),
  pay_channel TEXT,
  result TEXT,
  topup_amt DECIMAL(12,2),
  bonus_amt DECIMAL(12,2),
  dealer_commission DECIMAL(12,2)
);

CREATE TABLE f_daily_usage (
  usage_key INTEGER PRIMARY KEY,
  dt_key INTEGER REFERENCES d_calendar (dt_key),
  line_key INTEGER REFERENCES d_line (line_key),
  roaming_flag BOOLEAN,
  calls_made INTEGER,
  calls_dropped INTEGER,
  talk_seconds INTEGER,
  sms_sent INTEGER,
  data_mb REAL
);
