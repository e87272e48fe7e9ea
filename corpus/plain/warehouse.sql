CREATE TABLE warehouses (
  wh_id INTEGER PRIMARY KEY,
  wh_name TEXT,
  city TEXT,
  sq_metres REAL
);

CREATE TABLE bins (
  bin_id INTEGER PRIMARY KEY,
  wh_id INTEGER REFERENCES warehouses (wh_id),
  bin_code TEXT,
  zone TEXT,
  max_kg REAL,
  chilled BOOLEAN
);

CREATE TABLE skus (
  sku_id INTEGER PRIMARY KEY,
  description TEXT,
  barcode TEXT,
  unit_kg REAL,
  unit_cost REAL,
  reorder_level INTEGER,
  hazardous BOOLEAN
);

CREATE TABLE stock_lots (
  lot_id INTEGER PRIMARY KEY,
  sku_id INTEGER REFERENCES skus (sku_id),
  bin_id INTEGER REFERENCES bins (bin_id),
  qty INTEGER,
  reserved_qty INTEGER,
  received_on DATE,
  best_before DATE
);

CREATE TABLE pickers (
  picker_id INTEGER PRIMARY KEY,
  name TEXT,
  shift TEXT,
  forklift_licence BOOLEAN
);

CREATE TABLE picks (
  pick_id INTEGER PRIMARY KEY,
  lot_id INTEGER REFERENCES stock_lots (lot_id),
  picker_id INTEGER REFERENCES pickers (picker_id),
  qty_requested INTEGER,
  qty_picked INTEGER,
  picked_at DATETIME
);

CREATE TABLE transfers (
  transfer_id INTEGER PRIMARY KEY,
  from_wh INTEGER REFERENCES warehouses (wh_id),
  to_wh INTEGER REFERENCES warehouses (wh_id),
  pallets INTEGER,
  sent_on DATE,
  arrived_on DATE
);
