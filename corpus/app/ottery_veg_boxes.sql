CREATE TABLE delivery_rounds (id INTEGER PRIMARY KEY, round_name TEXT, weekday TEXT, driver_name TEXT, round_miles INTEGER);
CREATE TABLE members (
  id INTEGER PRIMARY KEY,
  full_name TEXT,
  email TEXT,
  delivery_round_id INTEGER REFERENCES delivery_rounds (id),
  referred_by_id INTEGER REFERENCES members (id),
  frequency TEXT,
  household_size INTEGER,
  joined_on DATE,
  left_on DATE
);
CREATE TABLE boxes (
  id INTEGER PRIMARY KEY,
  member_id INTEGER REFERENCES members (id),
  size TEXT,
  delivery_date DATE,
  packer TEXT,
  weight_grams INTEGER,
  charged NUMERIC,
  produce_cost NUMERIC,
  refunded NUMERIC,
  crate_returned BOOLEAN
);
CREATE TABLE box_extras (id INTEGER PRIMARY KEY, box_id INTEGER REFERENCES boxes (id), item TEXT, qty INTEGER, price_each NUMERIC);
