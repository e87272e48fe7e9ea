CREATE TABLE shops (
  id INTEGER PRIMARY KEY,
  handle VARCHAR(40),
  owner_email VARCHAR(120),
  storefront VARCHAR(20),
  premium TINYINT(1),
  created_at TIMESTAMP,
  deleted_at TIMESTAMP
);
CREATE TABLE designs (
  id INTEGER PRIMARY KEY,
  shop_id INTEGER REFERENCES shops(id),
  title VARCHAR(80),
  theme VARCHAR(20),
  moderation VARCHAR(12),
  dpi INTEGER,
  uploaded_at TIMESTAMP
);
CREATE TABLE blanks (
  id INTEGER PRIMARY KEY,
  name VARCHAR(40),
  method VARCHAR(20),
  base_cost_cents INTEGER,
  weight_grams INTEGER
);
CREATE TABLE orders (
  id INTEGER PRIMARY KEY,
  reference VARCHAR(12),
  buyer_name VARCHAR(80),
  plant VARCHAR(20),
  stage VARCHAR(12),
  rush TINYINT(1),
  created_at TIMESTAMP,
  shipped_at TIMESTAMP
);
CREATE TABLE order_items (
  id INTEGER PRIMARY KEY,
  order_id INTEGER REFERENCES orders(id),
  design_id INTEGER REFERENCES designs(id),
  blank_id INTEGER REFERENCES blanks(id),
  color VARCHAR(12),
  qty INTEGER,
  retail_cents INTEGER,
  subtotal_cents INTEGER,
  reprint_reason VARCHAR(20)
);
