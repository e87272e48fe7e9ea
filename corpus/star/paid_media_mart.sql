CREATE TABLE dim_dates (
  date_id INTEGER PRIMARY KEY,
  date_day DATE,
  year_number INTEGER,
  day_of_week_name TEXT,
  is_weekend BOOLEAN
);

CREATE TABLE dim_marketers (
  marketer_id INTEGER PRIMARY KEY,
  full_name TEXT,
  team TEXT,
  email TEXT,
  joined_on DATE
);

CREATE TABLE dim_campaigns (
  campaign_id INTEGER PRIMARY KEY,
  campaign_name TEXT,
  objective TEXT,
  status TEXT,
  budget_usd DECIMAL(12,2),
  starts_on DATE,
  ends_on DATE,
  owner_id INTEGER REFERENCES dim_marketers (marketer_id),
  designer_id INTEGER REFERENCES dim_marketers (marketer_id)
);

CREATE TABLE dim_channels (
  channel_id INTEGER PRIMARY KEY,
  channel_name TEXT,
  channel_group TEXT
);

CREATE TABLE dim_geos (
  geo_id INTEGER PRIMARY KEY,
  country TEXT,
  market TEXT
);

CREATE TABLE fct_ad_performance (
  performance_id INTEGER PRIMARY KEY,
  date_id INTEGER REFERENCES dim_dates (date_id),
  campaign_id INTEGER REFERENCES dim_campaigns (campaign_id),
  channel_id INTEGER REFERENCES dim_channels (channel_id),
  geo_id INTEGER REFERENCES dim_geos (geo_id),
  device TEXT,
  impressions INTEGER,
  clicks INTEGER,
  conversions INTEGER,
  cost_usd DECIMAL(12,2),
  attributed_revenue_usd DECIMAL(12,2)
);

CREATE TABLE fct_leads (
  lead_id INTEGER PRIMARY KEY,
  date_id INTEGER REFERENCES dim_dates (date_id),
  campaign_id INTEGER REFERENCES dim_campaigns (campaign_id),
  channel_id INTEGER REFERENCES dim_channels (channel_id),
  company_name TEXT,
  company_size TEXT,
  lead_score INTEGER,
  is_qualified BOOLEAN,
  pipeline_value_usd DECIMAL(12,2)
);
