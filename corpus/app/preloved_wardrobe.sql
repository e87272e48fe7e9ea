CREATE TABLE members (
  id INTEGER PRIMARY KEY,
  handle TEXT,
  email TEXT,
  town TEXT,
  holiday_mode BOOLEAN,
  followers_count INTEGER,
  created_at DATETIME
);
CREATE TABLE categories (
  id INTEGER PRIMARY KEY,
  name TEXT,
  parent_id INTEGER REFERENCES categories(id)
);
CREATE TABLE items (
  id INTEGER PRIMARY KEY,
  seller_id INTEGER REFERENCES members(id),
  category_id INTEGER REFERENCES categories(id),
  title TEXT,
  brand TEXT,
  size TEXT,
  colour TEXT,
  wear TEXT,
  asking_pence INTEGER,
  likes_count INTEGER,
  state TEXT,
  listed_at DATETIME
);
CREATE TABLE offers (
  id INTEGER PRIMARY KEY,
  item_id INTEGER REFERENCES items(id),
  offer_pence INTEGER,
  outcome TEXT,
  made_at DATETIME
);
CREATE TABLE orders (
  id INTEGER PRIMARY KEY,
  item_id INTEGER REFERENCES items(id),
  buyer_id INTEGER REFERENCES members(id),
  price_pence INTEGER,
  protection_fee_pence INTEGER,
  status TEXT,
  ordered_at DATETIME,
  posted_at DATETIME
);
