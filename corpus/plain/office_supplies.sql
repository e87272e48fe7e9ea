CREATE TABLE tbl_region (
  reg_id INTEGER PRIMARY KEY,
  reg_name TEXT
);

CREATE TABLE tbl_client (
  cl_id INTEGER PRIMARY KEY,
  cl_name TEXT,
  cl_contact TEXT,
  cl_city TEXT,
  cl_country TEXT,
  cl_phone TEXT,
  cl_segment TEXT,
  reg_id INTEGER REFERENCES tbl_region (reg_id),
  cl_since DATE
);

CREATE TABLE tbl_staff (
  st_id INTEGER PRIMARY KEY,
  st_first TEXT,
  st_last TEXT,
  st_title TEXT,
  st_city TEXT,
  st_hired DATE,
  st_ext TEXT
);

CREATE TABLE tbl_supplier (
  sup_id INTEGER PRIMARY KEY,
  sup_name TEXT,
  sup_country TEXT,
  sup_email TEXT
);

CREATE TABLE tbl_range (
  rng_id INTEGER PRIMARY KEY,
  rng_name TEXT,
  rng_desc TEXT
);

CREATE TABLE tbl_article (
  art_id INTEGER PRIMARY KEY,
  art_name TEXT,
  rng_id INTEGER REFERENCES tbl_range (rng_id),
  sup_id INTEGER REFERENCES tbl_supplier (sup_id),
  art_price REAL,
  art_cost REAL,
  art_stock INTEGER,
  art_min INTEGER,
  art_active BOOLEAN
);

CREATE TABLE tbl_order (
  ord_id INTEGER PRIMARY KEY,
  cl_id INTEGER REFERENCES tbl_client (cl_id),
  st_id INTEGER REFERENCES tbl_staff (st_id),
  ord_date DATE,
  ord_needed DATE,
  ord_sent DATE,
  ord_carriage REAL,
  ord_dest_country TEXT
);

CREATE TABLE tbl_order_line (
  ord_id INTEGER REFERENCES tbl_order (ord_id),
  art_id INTEGER REFERENCES tbl_article (art_id),
  ln_qty INTEGER,
  ln_price REAL,
  ln_disc REAL,
  PRIMARY KEY (ord_id, art_id)
);
