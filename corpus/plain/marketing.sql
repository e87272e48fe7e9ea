CREATE TABLE channel (
  channel_key INTEGER PRIMARY KEY,
  channel_name TEXT,
  is_paid BOOLEAN
);

CREATE TABLE campaign (
  campaign_key INTEGER PRIMARY KEY,
  campaign_name TEXT,
  channel_key INTEGER REFERENCES channel (channel_key),
  objective TEXT,
  owner TEXT,
  start_dt DATE,
  end_dt DATE,
  budget_usd REAL
);

CREATE TABLE ad (
  ad_key INTEGER PRIMARY KEY,
  campaign_key INTEGER REFERENCES campaign (campaign_key),
  headline TEXT,
  format TEXT
);

CREATE TABLE ad_daily_stat (
  ad_key INTEGER REFERENCES ad (ad_key),
  stat_dt DATE,
  impressions INTEGER,
  clicks INTEGER,
  spend_usd REAL,
  conversions INTEGER,
  revenue_usd REAL,
  PRIMARY KEY (ad_key, stat_dt)
);

CREATE TABLE lead (
  lead_key INTEGER PRIMARY KEY,
  campaign_key INTEGER REFERENCES campaign (campaign_key),
  full_name TEXT,
  email TEXT,
  company TEXT,
  country TEXT,
  score INTEGER,
  captured_ts DATETIME,
  converted_ts DATETIME,
  unsubscribed BOOLEAN
);
