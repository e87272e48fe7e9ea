CREATE TABLE account (
  account_id INTEGER PRIMARY KEY,
  trading_name TEXT,
  buyer_name TEXT,
  buyer_title TEXT,
  address TEXT,
  city TEXT,
  province TEXT,
  postal_code TEXT,
  country TEXT,
  phone TEXT,
  fax TEXT,
  credit_days INTEGER
);

CREATE TABLE salesperson (
  salesperson_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  position TEXT,
  born_on DATE,
  hired_on DATE,
  city TEXT,
  country TEXT,
  extension TEXT,
  commission_rate REAL,
  manager_id INTEGER REFERENCES salesperson (salesperson_id)
);

CREATE TABLE dairy (
  dairy_id INTEGER PRIMARY KEY,
  dairy_name TEXT,
  contact TEXT,
  city TEXT,
  country TEXT,
  phone TEXT,
  certified_organic BOOLEAN
);

CREATE TABLE cheese_family (
  family_id INTEGER PRIMARY KEY,
  family_name TEXT,
  notes TEXT
);

CREATE TABLE cheese (
  cheese_id INTEGER PRIMARY KEY,
  cheese_name TEXT,
  family_id INTEGER REFERENCES cheese_family (family_id),
  dairy_id INTEGER REFERENCES dairy (dairy_id),
  milk TEXT,
  pack_size TEXT,
  list_price DECIMAL(10,2),
  cases_in_stock INTEGER,
  cases_on_order INTEGER,
  reorder_point INTEGER,
  delisted BOOLEAN
);

CREATE TABLE haulier (
  haulier_id INTEGER PRIMARY KEY,
  haulier_name TEXT,
  phone TEXT
);

CREATE TABLE sale (
  sale_id INTEGER PRIMARY KEY,
  account_id INTEGER REFERENCES account (account_id),
  salesperson_id INTEGER REFERENCES salesperson (salesperson_id),
  haulier_id INTEGER REFERENCES haulier (haulier_id),
  ordered_on DATE,
  needed_by DATE,
  shipped_on DATE,
  freight_charge DECIMAL(10,2),
  ship_to_name TEXT,
  ship_city TEXT,
  ship_province TEXT,
  ship_country TEXT
);

CREATE TABLE sale_line (
  sale_id INTEGER REFERENCES sale (sale_id),
  cheese_id INTEGER REFERENCES cheese (cheese_id),
  cases INTEGER,
  case_price DECIMAL(10,2),
  discount_pct REAL,
  PRIMARY KEY (sale_id, cheese_id)
);
