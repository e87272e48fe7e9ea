CREATE TABLE device_models (
  id INTEGER PRIMARY KEY,
  name TEXT,
  maker TEXT,
  category TEXT,
  release_year INTEGER
);
CREATE TABLE sellers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  email TEXT,
  payout_method TEXT,
  is_business BOOLEAN
);
CREATE TABLE trade_ins (
  id INTEGER PRIMARY KEY,
  reference TEXT,
  seller_id INTEGER REFERENCES sellers(id),
  model_id INTEGER REFERENCES device_models(id),
  storage_gb INTEGER,
  declared_grade INTEGER,
  tested_grade INTEGER,
  battery_health INTEGER,
  is_locked BOOLEAN,
  quote DECIMAL(7,2),
  final_offer DECIMAL(7,2),
  status TEXT,
  quoted_at DATETIME,
  arrived_at DATETIME
);
CREATE TABLE repairs (
  id INTEGER PRIMARY KEY,
  trade_in_id INTEGER REFERENCES trade_ins(id),
  part TEXT,
  technician TEXT,
  cost DECIMAL(6,2),
  minutes INTEGER
);
CREATE TABLE resales (
  id INTEGER PRIMARY KEY,
  trade_in_id INTEGER REFERENCES trade_ins(id),
  channel TEXT,
  price DECIMAL(7,2),
  warranty_months INTEGER,
  came_back BOOLEAN,
  sold_on DATE
);
