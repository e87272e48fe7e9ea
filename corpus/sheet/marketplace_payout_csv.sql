CREATE TABLE sold_items (
  order_id TEXT,
  buyer_username TEXT,
  listing_title TEXT,
  marketplace TEXT,
  ship_country TEXT,
  date_listed DATE,
  date_sold DATE,
  date_posted DATE,
  quantity INTEGER,
  item_price REAL,
  postage_charged REAL,
  postage_cost REAL,
  selling_fee REAL,
  refund_amount REAL,
  is_gift BOOLEAN,
  review_stars INTEGER
);
