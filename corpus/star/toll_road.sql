CREATE TABLE dim_traffic_date (
  date_sk INTEGER PRIMARY KEY,
  traffic_date DATE,
  traffic_year INTEGER,
  day_of_week TEXT,
  holiday_name TEXT
);

CREATE TABLE dim_plaza (
  plaza_sk INTEGER PRIMARY KEY,
  plaza_name TEXT,
  corridor TEXT,
  mile_marker INTEGER,
  lane_count INTEGER,
  is_cashless BOOLEAN
);

CREATE TABLE dim_vehicle_class (
  class_sk INTEGER PRIMARY KEY,
  class_name TEXT,
  axles INTEGER,
  is_heavy BOOLEAN
);

CREATE TABLE dim_tag_account (
  account_sk INTEGER PRIMARY KEY,
  holder_name TEXT,
  account_type TEXT,
  prepaid_balance DECIMAL(12,2),
  auto_reload BOOLEAN,
  opened_date DATE
);

CREATE TABLE fact_passage (
  passage_sk INTEGER PRIMARY KEY,
  date_sk INTEGER REFERENCES dim_traffic_date (date_sk),
  entry_plaza_sk INTEGER REFERENCES dim_plaza (plaza_sk),
  exit_plaza_sk INTEGER REFERENCES dim_plaza (plaza_sk),
  class_sk INTEGER REFERENCES dim_vehicle_class (class_sk),
  account_sk INTEGER REFERENCES dim_tag_account (account_sk),
  pay_channel TEXT,
  rate_period TEXT,
  miles REAL,
  avg_speed_mph INTEGER,
  toll_cents INTEGER,
  collected_cents INTEGER
);

CREATE TABLE fact_road_event (
  event_sk INTEGER PRIMARY KEY,
  date_sk INTEGER REFERENCES dim_traffic_date (date_sk),
  plaza_sk INTEGER REFERENCES dim_plaza (plaza_sk),
  event_type TEXT,
  lanes_blocked INTEGER,
  clear_minutes INTEGER,
  injuries INTEGER,
  damage_cents INTEGER
);
