CREATE TABLE country (
  country_id INTEGER PRIMARY KEY,
  country_name TEXT
);

CREATE TABLE town (
  town_id INTEGER PRIMARY KEY,
  town_name TEXT,
  country_id INTEGER REFERENCES country (country_id)
);

CREATE TABLE member (
  member_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  email TEXT,
  street TEXT,
  phone TEXT,
  town_id INTEGER REFERENCES town (town_id),
  active BOOLEAN,
  registered_at DATETIME
);

CREATE TABLE shop (
  shop_id INTEGER PRIMARY KEY,
  shop_name TEXT,
  opened_on DATE,
  floor_area INTEGER
);

CREATE TABLE assistant (
  assistant_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  email TEXT,
  shop_id INTEGER REFERENCES shop (shop_id),
  started_on DATE,
  active BOOLEAN,
  supervisor_id INTEGER REFERENCES assistant (assistant_id)
);

CREATE TABLE theme (
  theme_id INTEGER PRIMARY KEY,
  theme_name TEXT
);

CREATE TABLE costume (
  costume_id INTEGER PRIMARY KEY,
  title TEXT,
  description TEXT,
  era TEXT,
  age_group TEXT,
  hire_fee DECIMAL(10,2),
  hire_days INTEGER,
  replacement_value DECIMAL(10,2),
  weight_kg REAL,
  introduced_year INTEGER,
  dry_clean_only BOOLEAN
);

CREATE TABLE costume_theme (
  costume_id INTEGER REFERENCES costume (costume_id),
  theme_id INTEGER REFERENCES theme (theme_id),
  PRIMARY KEY (costume_id, theme_id)
);

CREATE TABLE garment (
  garment_id INTEGER PRIMARY KEY,
  costume_id INTEGER REFERENCES costume (costume_id),
  shop_id INTEGER REFERENCES shop (shop_id),
  size TEXT,
  condition TEXT
);

CREATE TABLE hire (
  hire_id INTEGER PRIMARY KEY,
  garment_id INTEGER REFERENCES garment (garment_id),
  member_id INTEGER REFERENCES member (member_id),
  assistant_id INTEGER REFERENCES assistant (assistant_id),
  taken_at DATETIME,
  returned_at DATETIME
);

CREATE TABLE receipt (
  receipt_id INTEGER PRIMARY KEY,
  hire_id INTEGER REFERENCES hire (hire_id),
  amount DECIMAL(10,2),
  paid_at DATETIME,
  tender TEXT
);
