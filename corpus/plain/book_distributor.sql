CREATE TABLE publishers (
  pub_id INTEGER PRIMARY KEY,
  pub_name TEXT,
  city TEXT,
  country TEXT,
  founded INTEGER
);

CREATE TABLE titles (
  title_id INTEGER PRIMARY KEY,
  title TEXT,
  pub_id INTEGER REFERENCES publishers (pub_id),
  subject TEXT,
  binding TEXT,
  cover_price REAL,
  release_date DATE,
  copies_in_stock INTEGER,
  out_of_print BOOLEAN
);

CREATE TABLE shops (
  shop_id INTEGER PRIMARY KEY,
  shop_name TEXT,
  chain TEXT,
  city TEXT,
  country TEXT,
  discount_rate REAL
);

CREATE TABLE invoices (
  invoice_id INTEGER PRIMARY KEY,
  shop_id INTEGER REFERENCES shops (shop_id),
  invoice_date DATE,
  due_date DATE,
  grand_total REAL,
  balance REAL
);

CREATE TABLE invoice_lines (
  line_id INTEGER PRIMARY KEY,
  invoice_id INTEGER REFERENCES invoices (invoice_id),
  title_id INTEGER REFERENCES titles (title_id),
  copies INTEGER,
  net_price REAL
);

CREATE TABLE returns (
  return_id INTEGER PRIMARY KEY,
  line_id INTEGER REFERENCES invoice_lines (line_id),
  copies INTEGER,
  returned_on DATE,
  damaged BOOLEAN
);
