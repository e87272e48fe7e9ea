CREATE TABLE staff (
  id INTEGER PRIMARY KEY,
  name TEXT,
  role TEXT,
  hourly_wage REAL,
  started DATE
);

CREATE TABLE dining_table (
  id INTEGER PRIMARY KEY,
  table_no INTEGER,
  seats INTEGER,
  area TEXT
);

CREATE TABLE menu_section (
  id INTEGER PRIMARY KEY,
  name TEXT
);

CREATE TABLE dish (
  id INTEGER PRIMARY KEY,
  name TEXT,
  section_id INTEGER REFERENCES menu_section (id),
  price REAL,
  food_cost REAL,
  calories INTEGER,
  vegetarian BOOLEAN,
  gluten_free BOOLEAN
);

CREATE TABLE bill (
  id INTEGER PRIMARY KEY,
  table_id INTEGER REFERENCES dining_table (id),
  server_id INTEGER REFERENCES staff (id),
  opened_at DATETIME,
  covers INTEGER,
  tip REAL,
  pay_method TEXT
);

CREATE TABLE bill_line (
  id INTEGER PRIMARY KEY,
  bill_id INTEGER REFERENCES bill (id),
  dish_id INTEGER REFERENCES dish (id),
  qty INTEGER,
  price_each REAL,
  voided BOOLEAN
);

CREATE TABLE reservation (
  id INTEGER PRIMARY KEY,
  table_id INTEGER REFERENCES dining_table (id),
  guest_name TEXT,
  phone TEXT,
  party_size INTEGER,
  reserved_for DATETIME,
  no_show BOOLEAN
);
