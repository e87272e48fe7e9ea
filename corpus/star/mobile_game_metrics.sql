CREATE TABLE date_dim (
  date_sk INTEGER PRIMARY KEY,
  activity_date DATE,
  year INTEGER,
  day_of_week TEXT,
  live_event TEXT
);

CREATE TABLE player_dim (
  player_sk INTEGER PRIMARY KEY,
  gamertag TEXT,
  platform TEXT,
  market TEXT,
  install_date DATE,
  player_level INTEGER,
  guild TEXT,
  referred_by_sk INTEGER REFERENCES player_dim (player_sk),
  is_banned BOOLEAN
);

CREATE TABLE sku_dim (
  sku_sk INTEGER PRIMARY KEY,
  sku_name TEXT,
  sku_type TEXT,
  list_usd REAL
);

CREATE TABLE build_dim (
  build_sk INTEGER PRIMARY KEY,
  version TEXT,
  released_on DATE
);

CREATE TABLE session_fact (
  session_sk INTEGER PRIMARY KEY,
  date_sk INTEGER REFERENCES date_dim (date_sk),
  player_sk INTEGER REFERENCES player_dim (player_sk),
  build_sk INTEGER REFERENCES build_dim (build_sk),
  game_mode TEXT,
  length_ms INTEGER,
  battles_won INTEGER,
  battles_lost INTEGER,
  ads_watched INTEGER,
  avg_fps REAL,
  crashed BOOLEAN
);

CREATE TABLE purchase_fact (
  purchase_sk INTEGER PRIMARY KEY,
  date_sk INTEGER REFERENCES date_dim (date_sk),
  player_sk INTEGER REFERENCES player_dim (player_sk),
  sku_sk INTEGER REFERENCES sku_dim (sku_sk),
  gross_usd REAL,
  store_fee_usd REAL,
  refunded BOOLEAN
);
