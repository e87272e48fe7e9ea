CREATE TABLE offices (
  id INTEGER PRIMARY KEY,
  town VARCHAR(40)
);
CREATE TABLE agents (
  id INTEGER PRIMARY KEY,
  office_id INTEGER REFERENCES offices(id),
  name VARCHAR(80),
  started_on DATE
);
CREATE TABLE homes (
  id INTEGER PRIMARY KEY,
  agent_id INTEGER REFERENCES agents(id),
  address VARCHAR(160),
  style VARCHAR(16),
  tenure VARCHAR(12),
  beds INTEGER,
  baths INTEGER,
  floor_sqm INTEGER,
  has_garden BOOLEAN,
  chain_free BOOLEAN,
  original_price INTEGER,
  asking_price INTEGER,
  status VARCHAR(16),
  listed_on DATE,
  sold_on DATE,
  sold_price INTEGER,
  fee_pct REAL
);
CREATE TABLE buyers (
  id INTEGER PRIMARY KEY,
  name VARCHAR(80),
  mobile VARCHAR(20),
  position VARCHAR(16),
  max_budget INTEGER,
  registered_on DATE
);
CREATE TABLE viewings (
  id INTEGER PRIMARY KEY,
  home_id INTEGER REFERENCES homes(id),
  buyer_id INTEGER REFERENCES buyers(id),
  viewing_at DATETIME,
  reaction VARCHAR(16)
);
CREATE TABLE offers (
  id INTEGER PRIMARY KEY,
  home_id INTEGER REFERENCES homes(id),
  buyer_id INTEGER REFERENCES buyers(id),
  amount INTEGER,
  response VARCHAR(10),
  offered_on DATE
);
