CREATE TABLE photographers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  exclusive BOOLEAN,
  tax_form_on_file BOOLEAN,
  approved_at DATETIME
);
CREATE TABLE assets (
  id INTEGER PRIMARY KEY,
  photographer_id INTEGER REFERENCES photographers(id),
  caption TEXT,
  media TEXT,
  orientation TEXT,
  megapixels REAL,
  has_release BOOLEAN,
  ai_generated BOOLEAN,
  review TEXT,
  views INTEGER,
  uploaded_at DATETIME
);
CREATE TABLE keywords (
  id INTEGER PRIMARY KEY,
  word TEXT
);
CREATE TABLE asset_keywords (
  asset_id INTEGER REFERENCES assets(id),
  keyword_id INTEGER REFERENCES keywords(id)
);
CREATE TABLE buyers (
  id INTEGER PRIMARY KEY,
  company TEXT,
  sector TEXT,
  credits INTEGER
);
CREATE TABLE licences (
  id INTEGER PRIMARY KEY,
  asset_id INTEGER REFERENCES assets(id),
  buyer_id INTEGER REFERENCES buyers(id),
  kind TEXT,
  price DECIMAL(8,2),
  royalty DECIMAL(8,2),
  licensed_at DATETIME,
  royalty_paid_on DATE
);
