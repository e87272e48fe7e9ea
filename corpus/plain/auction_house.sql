CREATE TABLE consignors (
  consignor_id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  country TEXT,
  phone TEXT,
  email TEXT,
  is_dealer BOOLEAN,
  commission_rate REAL
);

CREATE TABLE bidders (
  bidder_id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  country TEXT,
  phone TEXT,
  email TEXT,
  registered_date DATE,
  bid_limit DECIMAL(10,2),
  is_approved BOOLEAN
);

CREATE TABLE sales (
  sale_id INTEGER PRIMARY KEY,
  title TEXT,
  sale_date DATE,
  city TEXT,
  online_only BOOLEAN,
  premium_rate REAL
);

CREATE TABLE departments (
  dept_id INTEGER PRIMARY KEY,
  name TEXT
);

CREATE TABLE specialists (
  specialist_id INTEGER PRIMARY KEY,
  name TEXT,
  dept_id INTEGER REFERENCES departments (dept_id),
  grade TEXT,
  joined_date DATE,
  salary DECIMAL(10,2),
  head_id INTEGER REFERENCES specialists (specialist_id)
);

CREATE TABLE lots (
  lot_id INTEGER PRIMARY KEY,
  description TEXT,
  sale_id INTEGER REFERENCES sales (sale_id),
  consignor_id INTEGER REFERENCES consignors (consignor_id),
  specialist_id INTEGER REFERENCES specialists (specialist_id),
  maker TEXT,
  origin_country TEXT,
  year_made INTEGER,
  condition TEXT,
  received_date DATE,
  low_estimate DECIMAL(10,2),
  high_estimate DECIMAL(10,2),
  reserve DECIMAL(10,2),
  hammer_price DECIMAL(10,2),
  withdrawn BOOLEAN
);

CREATE TABLE bids (
  bid_id INTEGER PRIMARY KEY,
  lot_id INTEGER REFERENCES lots (lot_id),
  bidder_id INTEGER REFERENCES bidders (bidder_id),
  amount DECIMAL(10,2),
  placed_at DATETIME,
  channel TEXT
);

CREATE TABLE buyer_invoices (
  invoice_id INTEGER PRIMARY KEY,
  bidder_id INTEGER REFERENCES bidders (bidder_id),
  invoice_date DATE,
  due_date DATE,
  paid_date DATE,
  goods_total DECIMAL(10,2),
  premium DECIMAL(10,2),
  shipping DECIMAL(10,2),
  ship_country TEXT
);
