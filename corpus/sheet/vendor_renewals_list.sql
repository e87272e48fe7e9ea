CREATE TABLE subscriptions (
  tool_name TEXT,
  vendor TEXT,
  category TEXT,
  paying_dept TEXT,
  business_owner TEXT,
  negotiated_by TEXT,
  billing_cycle TEXT,
  signed_on DATE,
  renews_on DATE,
  cancel_by DATE,
  seats_bought INTEGER,
  seats_used INTEGER,
  annual_price_per_seat REAL,
  setup_fee REAL,
  auto_renew BOOLEAN,
  has_sso BOOLEAN
);
