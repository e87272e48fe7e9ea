CREATE TABLE sites (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE houses (
  id INTEGER PRIMARY KEY,
  name TEXT,
  site_id INTEGER REFERENCES sites(id),
  is_heated BOOLEAN,
  bench_area_m2 INTEGER,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE plant_groups (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE plants (
  id INTEGER PRIMARY KEY,
  common_name TEXT,
  plant_group_id INTEGER REFERENCES plant_groups(id),
  flower_colour TEXT,
  min_temp_c INTEGER,
  height_cm INTEGER,
  spread_cm INTEGER,
  is_evergreen BOOLEAN,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE traits (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE plant_traits (
  plant_id INTEGER REFERENCES plants(id),
  trait_id INTEGER REFERENCES traits(id)
);
CREATE TABLE pot_sizes (
  id INTEGER PRIMARY KEY,
  name TEXT,
  litres REAL
);
CREATE TABLE growers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  is_seasonal BOOLEAN,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE crops (
  id INTEGER PRIMARY KEY,
  code TEXT,
  plant_id INTEGER REFERENCES plants(id),
  pot_size_id INTEGER REFERENCES pot_sizes(id),
  house_id INTEGER REFERENCES houses(id),
  grower_id INTEGER REFERENCES growers(id),
  method TEXT,
  potted_qty INTEGER,
  available_qty INTEGER,
  potted_on DATE,
  ready_on DATE,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE loss_reasons (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE losses (
  id INTEGER PRIMARY KEY,
  crop_id INTEGER REFERENCES crops(id),
  loss_reason_id INTEGER REFERENCES loss_reasons(id),
  quantity INTEGER,
  recorded_on DATE
);
CREATE TABLE customer_kinds (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE customers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  customer_kind_id INTEGER REFERENCES customer_kinds(id),
  county TEXT,
  office_phone TEXT,
  yard_phone TEXT,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE orders (
  id INTEGER PRIMARY KEY,
  number TEXT,
  customer_id INTEGER REFERENCES customers(id),
  ordered_on DATE,
  wanted_on DATE,
  delivered_on DATE,
  carriage REAL,
  trolleys INTEGER,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE order_lines (
  id INTEGER PRIMARY KEY,
  order_id INTEGER REFERENCES orders(id),
  crop_id INTEGER REFERENCES crops(id),
  quantity INTEGER,
  unit_price REAL
);
