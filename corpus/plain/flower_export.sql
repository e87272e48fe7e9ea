CREATE TABLE growers (
  grower_id INTEGER PRIMARY KEY,
  grower_name TEXT,
  town TEXT,
  country TEXT,
  phone TEXT,
  hectares REAL,
  fair_trade BOOLEAN,
  since_year INTEGER
);

CREATE TABLE varieties (
  variety_id INTEGER PRIMARY KEY,
  variety_name TEXT,
  species TEXT,
  colour TEXT,
  stem_cm INTEGER,
  vase_days INTEGER,
  list_price DECIMAL(10,2),
  scented BOOLEAN
);

CREATE TABLE harvests (
  harvest_id INTEGER PRIMARY KEY,
  grower_id INTEGER REFERENCES growers (grower_id),
  variety_id INTEGER REFERENCES varieties (variety_id),
  cut_on DATE,
  grade TEXT,
  stems INTEGER,
  stems_left INTEGER,
  cost_per_stem DECIMAL(10,2)
);

CREATE TABLE importers (
  importer_id INTEGER PRIMARY KEY,
  business_name TEXT,
  contact_name TEXT,
  contact_position TEXT,
  city TEXT,
  country TEXT,
  phone TEXT,
  email TEXT,
  currency TEXT,
  credit_hold BOOLEAN
);

CREATE TABLE traders (
  trader_id INTEGER PRIMARY KEY,
  name TEXT,
  languages TEXT,
  country TEXT,
  employed_on DATE,
  base_salary DECIMAL(10,2),
  supervisor_id INTEGER REFERENCES traders (trader_id)
);

CREATE TABLE airlines (
  airline_id INTEGER PRIMARY KEY,
  airline_name TEXT,
  rate_per_kg DECIMAL(10,2)
);

CREATE TABLE consignments (
  consignment_id INTEGER PRIMARY KEY,
  importer_id INTEGER REFERENCES importers (importer_id),
  trader_id INTEGER REFERENCES traders (trader_id),
  airline_id INTEGER REFERENCES airlines (airline_id),
  ordered_on DATE,
  flown_on DATE,
  promised_on DATE,
  arrived_on DATE,
  paid_on DATE,
  destination_city TEXT,
  destination_country TEXT,
  gross_kg REAL,
  freight_cost DECIMAL(10,2)
);

CREATE TABLE boxes (
  box_id INTEGER PRIMARY KEY,
  consignment_id INTEGER REFERENCES consignments (consignment_id),
  harvest_id INTEGER REFERENCES harvests (harvest_id),
  stems INTEGER,
  price_per_stem DECIMAL(10,2),
  discount REAL
);

CREATE TABLE quality_claims (
  claim_id INTEGER PRIMARY KEY,
  box_id INTEGER REFERENCES boxes (box_id),
  raised_on DATE,
  problem TEXT,
  credit_given DECIMAL(10,2)
);
