CREATE TABLE customers (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  email TEXT,
  phone TEXT,
  city TEXT,
  country TEXT,
  signed_up_at DATETIME,
  newsletter BOOLEAN
);

CREATE TABLE categories (
  id INTEGER PRIMARY KEY,
  name TEXT,
  parent_id INTEGER REFERENCES categories (id)
);

CREATE TABLE brands (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT
);

CREATE TABLE products (
  id INTEGER PRIMARY KEY,
  title TEXT,
  sku TEXT,
  category_id INTEGER REFERENCES categories (id),
  brand_id INTEGER REFERENCES brands (id),
  list_price REAL,
  cost REAL,
  stock INTEGER,
  discontinued BOOLEAN
);

CREATE TABLE orders (
  id INTEGER PRIMARY KEY,
  customer_id INTEGER REFERENCES customers (id),
  placed_at DATETIME,
  shipped_at DATETIME,
  status TEXT,
  shipping_fee REAL,
  ship_city TEXT,
  ship_country TEXT,
  coupon_code TEXT
);

CREATE TABLE order_items (
  id INTEGER PRIMARY KEY,
  order_id INTEGER REFERENCES orders (id),
  product_id INTEGER REFERENCES products (id),
  quantity INTEGER,
  unit_price REAL,
  discount REAL
);

CREATE TABLE reviews (
  id INTEGER PRIMARY KEY,
  product_id INTEGER REFERENCES products (id),
  stars INTEGER,
  body TEXT,
  posted_on DATE
);
