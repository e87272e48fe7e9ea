CREATE TABLE customer (
  id INTEGER PRIMARY KEY,
  name TEXT,
  email TEXT,
  town TEXT,
  county TEXT,
  joined DATE,
  trade_account BOOLEAN
);

CREATE TABLE store (
  id INTEGER PRIMARY KEY,
  name TEXT,
  town TEXT,
  opened DATE
);

CREATE TABLE cashier (
  id INTEGER PRIMARY KEY,
  name TEXT,
  store_id INTEGER REFERENCES store (id)
);

CREATE TABLE dept (
  id INTEGER PRIMARY KEY,
  name TEXT
);

CREATE TABLE item (
  id INTEGER PRIMARY KEY,
  name TEXT,
  dept_id INTEGER REFERENCES dept (id),
  brand TEXT,
  size TEXT,
  rrp REAL,
  buy_price REAL
);

CREATE TABLE receipt (
  id INTEGER PRIMARY KEY,
  cashier_id INTEGER REFERENCES cashier (id),
  customer_id INTEGER REFERENCES customer (id),
  sold_at DATETIME,
  tender TEXT,
  total REAL
);

CREATE TABLE receipt_line (
  id INTEGER PRIMARY KEY,
  receipt_id INTEGER REFERENCES receipt (id),
  item_id INTEGER REFERENCES item (id),
  qty INTEGER,
  paid_each REAL
);

CREATE TABLE refund (
  id INTEGER PRIMARY KEY,
  line_id INTEGER REFERENCES receipt_line (id),
  refunded_on DATE,
  amount REAL,
  reason TEXT
);
