CREATE TABLE publication (
  id INTEGER PRIMARY KEY,
  title TEXT,
  topic TEXT,
  frequency TEXT,
  cover_price DECIMAL(10,2),
  launched DATE,
  is_digital_only BOOLEAN
);

CREATE TABLE issue (
  id INTEGER PRIMARY KEY,
  publication_id INTEGER REFERENCES publication (id),
  issue_number INTEGER,
  on_sale_date DATE,
  pages INTEGER,
  printed INTEGER,
  sold INTEGER
);

CREATE TABLE reader (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  email TEXT,
  city TEXT,
  country TEXT,
  birth_year INTEGER,
  opted_in BOOLEAN,
  created_date DATE
);

CREATE TABLE offer (
  id INTEGER PRIMARY KEY,
  code TEXT,
  percent_off REAL,
  valid_until DATE
);

CREATE TABLE subscription (
  id INTEGER PRIMARY KEY,
  reader_id INTEGER REFERENCES reader (id),
  publication_id INTEGER REFERENCES publication (id),
  offer_id INTEGER REFERENCES offer (id),
  start_date DATE,
  end_date DATE,
  cancelled_date DATE,
  price_paid DECIMAL(10,2),
  is_gift BOOLEAN,
  source TEXT,
  mailing_city TEXT,
  mailing_country TEXT
);

CREATE TABLE advertiser (
  id INTEGER PRIMARY KEY,
  name TEXT,
  sector TEXT,
  city TEXT,
  country TEXT,
  phone TEXT
);

CREATE TABLE ad_rep (
  id INTEGER PRIMARY KEY,
  name TEXT,
  hired_date DATE,
  salary DECIMAL(10,2),
  manager_id INTEGER REFERENCES ad_rep (id)
);

CREATE TABLE insertion (
  id INTEGER PRIMARY KEY,
  issue_id INTEGER REFERENCES issue (id),
  advertiser_id INTEGER REFERENCES advertiser (id),
  ad_rep_id INTEGER REFERENCES ad_rep (id),
  ad_size TEXT,
  quantity INTEGER,
  card_rate DECIMAL(10,2),
  agreed_rate DECIMAL(10,2),
  booked_date DATE,
  paid_date DATE
);
