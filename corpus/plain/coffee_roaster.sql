CREATE TABLE buyer (
  buyer_id INTEGER PRIMARY KEY,
  buyer_name TEXT,
  kind TEXT,
  city TEXT,
  country TEXT,
  vat_no TEXT,
  first_order DATE
);

CREATE TABLE origin (
  origin_id INTEGER PRIMARY KEY,
  farm TEXT,
  country TEXT,
  altitude_m INTEGER,
  fairtrade BOOLEAN
);

CREATE TABLE coffee (
  coffee_id INTEGER PRIMARY KEY,
  coffee_name TEXT,
  origin_id INTEGER REFERENCES origin (origin_id),
  roast TEXT,
  decaf BOOLEAN,
  price_per_kg REAL,
  green_cost_per_kg REAL
);

CREATE TABLE roast_batch (
  batch_id INTEGER PRIMARY KEY,
  coffee_id INTEGER REFERENCES coffee (coffee_id),
  roasted_on DATE,
  green_kg REAL,
  roasted_kg REAL,
  cupping_score REAL,
  roaster TEXT
);

CREATE TABLE sales_order (
  so_id INTEGER PRIMARY KEY,
  buyer_id INTEGER REFERENCES buyer (buyer_id),
  order_dt DATE,
  ship_dt DATE,
  status TEXT,
  courier TEXT
);

CREATE TABLE so_line (
  so_line_id INTEGER PRIMARY KEY,
  so_id INTEGER REFERENCES sales_order (so_id),
  coffee_id INTEGER REFERENCES coffee (coffee_id),
  kg REAL,
  price REAL,
  grind TEXT
);
