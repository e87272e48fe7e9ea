CREATE TABLE brands (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE scent_families (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE perfumers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  joined_on DATE,
  created_at DATETIME,
  modified_at DATETIME
);
CREATE TABLE fragrances (
  id INTEGER PRIMARY KEY,
  name TEXT,
  brand_id INTEGER REFERENCES brands(id),
  scent_family_id INTEGER REFERENCES scent_families(id),
  perfumer_id INTEGER REFERENCES perfumers(id),
  concentration_pct REAL,
  launched_on DATE,
  withdrawn_on DATE,
  created_at DATETIME,
  modified_at DATETIME
);
CREATE TABLE growers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  is_organic BOOLEAN
);
CREATE TABLE materials (
  id INTEGER PRIMARY KEY,
  name TEXT,
  grower_id INTEGER REFERENCES growers(id),
  cost_per_kg REAL,
  on_hand_kg REAL,
  on_order_kg REAL,
  is_restricted BOOLEAN,
  created_at DATETIME,
  modified_at DATETIME
);
CREATE TABLE formula_lines (
  fragrance_id INTEGER REFERENCES fragrances(id),
  material_id INTEGER REFERENCES materials(id),
  note TEXT,
  grams_per_kg REAL
);
CREATE TABLE bottle_sizes (
  id INTEGER PRIMARY KEY,
  label TEXT,
  volume_ml INTEGER
);
CREATE TABLE skus (
  id INTEGER PRIMARY KEY,
  code TEXT,
  fragrance_id INTEGER REFERENCES fragrances(id),
  bottle_size_id INTEGER REFERENCES bottle_sizes(id),
  retail_price REAL,
  wholesale_price REAL,
  created_at DATETIME,
  modified_at DATETIME
);
CREATE TABLE batches (
  id INTEGER PRIMARY KEY,
  lot_number TEXT,
  fragrance_id INTEGER REFERENCES fragrances(id),
  planned_litres REAL,
  yield_litres REAL,
  mixed_on DATE,
  bottled_on DATE,
  qc_result TEXT,
  created_at DATETIME,
  modified_at DATETIME
);
CREATE TABLE channels (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE stockists (
  id INTEGER PRIMARY KEY,
  name TEXT,
  channel_id INTEGER REFERENCES channels(id),
  city TEXT,
  created_at DATETIME,
  modified_at DATETIME
);
CREATE TABLE orders (
  id INTEGER PRIMARY KEY,
  number TEXT,
  stockist_id INTEGER REFERENCES stockists(id),
  status TEXT,
  ordered_on DATE,
  shipped_on DATE,
  created_at DATETIME,
  modified_at DATETIME
);
CREATE TABLE order_lines (
  id INTEGER PRIMARY KEY,
  order_id INTEGER REFERENCES orders(id),
  sku_id INTEGER REFERENCES skus(id),
  units_ordered INTEGER,
  units_shipped INTEGER,
  free_testers INTEGER,
  net_amount REAL
);
