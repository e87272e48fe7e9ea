CREATE TABLE rooms (
  id INTEGER PRIMARY KEY,
  name VARCHAR(60),
  difficulty TINYINT,
  max_players TINYINT,
  is_scary BOOLEAN,
  build_cost DECIMAL(9,2),
  opened_on DATE
);
CREATE TABLE hosts (
  id INTEGER PRIMARY KEY,
  name VARCHAR(60),
  active BOOLEAN
);
CREATE TABLE customers (
  id INTEGER PRIMARY KEY,
  name VARCHAR(80),
  email VARCHAR(120),
  company VARCHAR(80)
);
CREATE TABLE games (
  id INTEGER PRIMARY KEY,
  room_id INTEGER REFERENCES rooms(id),
  host_id INTEGER REFERENCES hosts(id),
  customer_id INTEGER REFERENCES customers(id),
  team_name VARCHAR(60),
  occasion VARCHAR(14),
  players TINYINT,
  price DECIMAL(7,2),
  escaped BOOLEAN,
  finish_seconds INTEGER,
  hints TINYINT,
  stars TINYINT,
  played_at DATETIME
);
CREATE TABLE vouchers (
  id INTEGER PRIMARY KEY,
  code VARCHAR(10),
  value DECIMAL(6,2),
  sold_on DATE,
  expires_on DATE,
  redeemed_on DATE,
  buyer_id INTEGER REFERENCES customers(id)
);
CREATE TABLE prop_faults (
  id INTEGER PRIMARY KEY,
  room_id INTEGER REFERENCES rooms(id),
  prop VARCHAR(20),
  repair_cost DECIMAL(7,2),
  stopped_game BOOLEAN,
  logged_on DATE
);
