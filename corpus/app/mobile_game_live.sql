CREATE TABLE guilds (
  id INTEGER PRIMARY KEY,
  name TEXT,
  is_invite_only INTEGER,
  founded_at DATETIME
);
CREATE TABLE players (
  id INTEGER PRIMARY KEY,
  guild_id INTEGER REFERENCES guilds(id),
  username TEXT,
  platform TEXT,
  server TEXT,
  level INTEGER,
  gems INTEGER,
  installed_at DATETIME,
  last_active_at DATETIME,
  banned_at DATETIME
);
CREATE TABLE store_items (
  id INTEGER PRIMARY KEY,
  name TEXT,
  kind TEXT,
  price_cents INTEGER
);
CREATE TABLE purchases (
  id INTEGER PRIMARY KEY,
  player_id INTEGER REFERENCES players(id),
  item_id INTEGER REFERENCES store_items(id),
  paid_cents INTEGER,
  purchased_at DATETIME,
  refunded INTEGER
);
CREATE TABLE runs (
  id INTEGER PRIMARY KEY,
  player_id INTEGER REFERENCES players(id),
  map TEXT,
  difficulty INTEGER,
  result TEXT,
  score INTEGER,
  duration_ms INTEGER,
  ads_watched INTEGER,
  started_at DATETIME,
  client_build TEXT
);
