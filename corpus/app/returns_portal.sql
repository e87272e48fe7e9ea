CREATE TABLE products (
  id INTEGER PRIMARY KEY,
  title VARCHAR(80),
  department VARCHAR(20),
  maker VARCHAR(30),
  price_cents INTEGER,
  final_sale BOOLEAN
);
CREATE TABLE shoppers (
  id INTEGER PRIMARY KEY,
  name VARCHAR(80),
  email VARCHAR(120),
  vip BOOLEAN,
  flagged_at TIMESTAMP
);
CREATE TABLE sales (
  id INTEGER PRIMARY KEY,
  shopper_id INTEGER REFERENCES shoppers(id),
  product_id INTEGER REFERENCES products(id),
  order_number VARCHAR(12),
  units INTEGER,
  paid_cents INTEGER,
  sold_on DATE
);
CREATE TABLE returns (
  id INTEGER PRIMARY KEY,
  sale_id INTEGER REFERENCES sales(id),
  rma VARCHAR(12),
  reason VARCHAR(20),
  resolution VARCHAR(14),
  drop_off VARCHAR(10),
  grade CHAR(1),
  refund_cents INTEGER,
  label_cost_cents INTEGER,
  requested_on DATE,
  received_on DATE,
  settled_on DATE,
  comment TEXT
);
