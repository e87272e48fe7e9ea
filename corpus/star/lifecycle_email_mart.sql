CREATE TABLE dim_date (
  date_pk INTEGER PRIMARY KEY,
  date_actual DATE,
  year_actual INTEGER,
  day_name TEXT
);

CREATE TABLE dim_contacts (
  contact_pk INTEGER PRIMARY KEY,
  contact_name TEXT,
  email_address TEXT,
  country TEXT,
  signup_source TEXT,
  lifecycle_stage TEXT,
  subscribed_at DATE,
  unsubscribed_at DATE,
  birthday DATE
);

CREATE TABLE dim_mailings (
  mailing_pk INTEGER PRIMARY KEY,
  mailing_name TEXT,
  subject_line TEXT,
  mailing_type TEXT,
  written_by TEXT,
  approved_by TEXT,
  discount_pct INTEGER,
  created_at DATE
);

CREATE TABLE dim_brands (
  brand_pk INTEGER PRIMARY KEY,
  brand_name TEXT,
  division TEXT
);

CREATE TABLE fct_sends (
  send_pk INTEGER PRIMARY KEY,
  date_pk INTEGER REFERENCES dim_date (date_pk),
  contact_pk INTEGER REFERENCES dim_contacts (contact_pk),
  mailing_pk INTEGER REFERENCES dim_mailings (mailing_pk),
  brand_pk INTEGER REFERENCES dim_brands (brand_pk),
  mail_client TEXT,
  variant TEXT,
  did_bounce BOOLEAN,
  open_count INTEGER,
  click_count INTEGER,
  marked_spam BOOLEAN
);

CREATE TABLE fct_attributed_orders (
  order_pk INTEGER PRIMARY KEY,
  date_pk INTEGER REFERENCES dim_date (date_pk),
  contact_pk INTEGER REFERENCES dim_contacts (contact_pk),
  mailing_pk INTEGER REFERENCES dim_mailings (mailing_pk),
  brand_pk INTEGER REFERENCES dim_brands (brand_pk),
  coupon_code TEXT,
  item_count INTEGER,
  revenue_cents INTEGER,
  discount_cents INTEGER,
  shipping_cents INTEGER
);
