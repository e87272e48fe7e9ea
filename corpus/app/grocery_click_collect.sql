CREATE TABLE stores (
  id INTEGER PRIMARY KEY,
  name VARCHAR(40),
  slots_per_hour INTEGER
);
CREATE TABLE shoppers (
  id INTEGER PRIMARY KEY,
  name VARCHAR(80),
  email VARCHAR(120),
  has_pass BOOLEAN,
  allows_subs BOOLEAN,
  created_at TIMESTAMP
);
CREATE TABLE pickers (
  id INTEGER PRIMARY KEY,
  name VARCHAR(80),
  hired_on DATE
);
CREATE TABLE products (
  id INTEGER PRIMARY KEY,
  name VARCHAR(80),
  aisle VARCHAR(16),
  own_brand BOOLEAN,
  price_cents INTEGER
);
CREATE TABLE orders (
  id INTEGER PRIMARY KEY,
  code VARCHAR(8),
  shopper_id INTEGER REFERENCES shoppers(id),
  store_id INTEGER REFERENCES stores(id),
  picker_id INTEGER REFERENCES pickers(id),
  state VARCHAR(12),
  total_cents INTEGER,
  bags INTEGER,
  pick_seconds INTEGER,
  kerb_wait_seconds INTEGER,
  placed_at TIMESTAMP,
  slot_at TIMESTAMP
);
CREATE TABLE order_lines (
  id INTEGER PRIMARY KEY,
  order_id INTEGER REFERENCES orders(id),
  product_id INTEGER REFERENCES products(id),
  substitute_id INTEGER REFERENCES products(id),
  qty_ordered INTEGER,
  qty_picked INTEGER,
  sub_rejected BOOLEAN
);
