CREATE TABLE stores (
  id INTEGER PRIMARY KEY,
  name TEXT,
  format TEXT,
  franchised BOOLEAN,
  opened_on DATE
);
CREATE TABLE members (
  id INTEGER PRIMARY KEY,
  name TEXT,
  phone TEXT,
  tier INTEGER,
  points_balance INTEGER,
  birthday DATE,
  push_enabled BOOLEAN,
  enrolled_at DATETIME
);
CREATE TABLE purchases (
  id INTEGER PRIMARY KEY,
  member_id INTEGER REFERENCES members(id),
  store_id INTEGER REFERENCES stores(id),
  drink TEXT,
  cup_size TEXT,
  milk TEXT,
  own_cup BOOLEAN,
  ordered_ahead BOOLEAN,
  amount_cents INTEGER,
  points_earned INTEGER,
  purchased_at DATETIME
);
CREATE TABLE rewards (
  id INTEGER PRIMARY KEY,
  title TEXT,
  points_cost INTEGER,
  cost_to_us_cents INTEGER
);
CREATE TABLE redemptions (
  id INTEGER PRIMARY KEY,
  member_id INTEGER REFERENCES members(id),
  reward_id INTEGER REFERENCES rewards(id),
  claimed_at DATETIME,
  used_at DATETIME
);
