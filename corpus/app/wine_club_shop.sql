CREATE TABLE customer (
  id INTEGER PRIMARY KEY,
  full_name TEXT,
  email TEXT,
  club_level TEXT,
  ship_state TEXT,
  accepts_email INTEGER,
  created_at DATETIME
);
CREATE TABLE producer (
  id INTEGER PRIMARY KEY,
  name TEXT,
  region TEXT,
  organic INTEGER
);
CREATE TABLE wine (
  id INTEGER PRIMARY KEY,
  producer_id INTEGER REFERENCES producer(id),
  name TEXT,
  style TEXT,
  grape TEXT,
  vintage INTEGER,
  abv REAL,
  price REAL,
  cost REAL,
  bottles_in_stock INTEGER
);
CREATE TABLE shop_order (
  id INTEGER PRIMARY KEY,
  customer_id INTEGER REFERENCES customer(id),
  order_no TEXT,
  kind TEXT,
  fulfillment TEXT,
  is_gift INTEGER,
  shipping_fee REAL,
  placed_at DATETIME,
  shipped_at DATETIME
);
CREATE TABLE order_line (
  id INTEGER PRIMARY KEY,
  order_id INTEGER REFERENCES shop_order(id),
  wine_id INTEGER REFERENCES wine(id),
  bottles INTEGER,
  unit_price REAL
);
