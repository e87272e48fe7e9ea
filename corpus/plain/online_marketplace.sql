CREATE TABLE sellers (
  seller_id INTEGER PRIMARY KEY,
  store_name TEXT,
  owner_name TEXT,
  email TEXT,
  city TEXT,
  country TEXT,
  joined_at DATETIME,
  commission_rate REAL,
  is_verified BOOLEAN,
  suspended_at DATETIME
);

CREATE TABLE shoppers (
  shopper_id INTEGER PRIMARY KEY,
  display_name TEXT,
  email TEXT,
  phone TEXT,
  city TEXT,
  country TEXT,
  registered_at DATETIME,
  last_login_at DATETIME,
  is_premium BOOLEAN
);

CREATE TABLE sections (
  section_id INTEGER PRIMARY KEY,
  label TEXT,
  parent_id INTEGER REFERENCES sections (section_id)
);

CREATE TABLE listings (
  listing_id INTEGER PRIMARY KEY,
  headline TEXT,
  seller_id INTEGER REFERENCES sellers (seller_id),
  section_id INTEGER REFERENCES sections (section_id),
  condition TEXT,
  asking_price DECIMAL(10,2),
  postage DECIMAL(10,2),
  available_qty INTEGER,
  views INTEGER,
  listed_at DATETIME,
  is_handmade BOOLEAN
);

CREATE TABLE checkouts (
  checkout_id INTEGER PRIMARY KEY,
  shopper_id INTEGER REFERENCES shoppers (shopper_id),
  created_at DATETIME,
  paid_at DATETIME,
  payment_type TEXT,
  coupon TEXT,
  shipping_city TEXT,
  shipping_country TEXT,
  billing_country TEXT
);

CREATE TABLE checkout_items (
  item_id INTEGER PRIMARY KEY,
  checkout_id INTEGER REFERENCES checkouts (checkout_id),
  listing_id INTEGER REFERENCES listings (listing_id),
  quantity INTEGER,
  paid_price DECIMAL(10,2),
  shipped_at DATETIME,
  delivered_at DATETIME,
  courier TEXT,
  refunded BOOLEAN
);

CREATE TABLE feedback (
  feedback_id INTEGER PRIMARY KEY,
  item_id INTEGER REFERENCES checkout_items (item_id),
  stars INTEGER,
  comment TEXT,
  posted_at DATETIME
);

CREATE TABLE payouts (
  payout_id INTEGER PRIMARY KEY,
  seller_id INTEGER REFERENCES sellers (seller_id),
  sent_at DATETIME,
  gross DECIMAL(10,2),
  fee DECIMAL(10,2)
);
