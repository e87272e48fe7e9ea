CREATE TABLE customer (
  cust_id INTEGER PRIMARY KEY,
  cust_name TEXT,
  phone TEXT,
  email TEXT,
  city TEXT,
  state TEXT,
  zip TEXT,
  loyalty_tier TEXT,
  first_visit DATE
);

CREATE TABLE showroom (
  showroom_id INTEGER PRIMARY KEY,
  showroom_name TEXT,
  city TEXT,
  state TEXT,
  sq_feet INTEGER,
  monthly_rent DECIMAL(10,2)
);

CREATE TABLE associate (
  assoc_id INTEGER PRIMARY KEY,
  fname TEXT,
  lname TEXT,
  title TEXT,
  showroom_id INTEGER REFERENCES showroom (showroom_id),
  hire_date DATE,
  term_date DATE,
  base_pay DECIMAL(10,2),
  part_time BOOLEAN,
  reports_to INTEGER REFERENCES associate (assoc_id)
);

CREATE TABLE maker (
  maker_id INTEGER PRIMARY KEY,
  maker_name TEXT,
  city TEXT,
  country TEXT,
  phone TEXT
);

CREATE TABLE room_type (
  room_type_id INTEGER PRIMARY KEY,
  room_name TEXT
);

CREATE TABLE piece (
  piece_id INTEGER PRIMARY KEY,
  piece_name TEXT,
  maker_id INTEGER REFERENCES maker (maker_id),
  room_type_id INTEGER REFERENCES room_type (room_type_id),
  material TEXT,
  color TEXT,
  width_in REAL,
  height_in REAL,
  weight_lb REAL,
  msrp DECIMAL(10,2),
  cost DECIMAL(10,2),
  in_stock INTEGER,
  clearance BOOLEAN,
  needs_assembly BOOLEAN
);

CREATE TABLE ticket (
  ticket_no INTEGER PRIMARY KEY,
  cust_id INTEGER REFERENCES customer (cust_id),
  assoc_id INTEGER REFERENCES associate (assoc_id),
  sale_date DATE,
  scheduled_date DATE,
  delivered_date DATE,
  delivery_city TEXT,
  delivery_state TEXT,
  delivery_fee DECIMAL(10,2),
  deposit DECIMAL(10,2),
  financed BOOLEAN,
  status TEXT
);

CREATE TABLE ticket_item (
  item_no INTEGER PRIMARY KEY,
  ticket_no INTEGER REFERENCES ticket (ticket_no),
  piece_id INTEGER REFERENCES piece (piece_id),
  qty INTEGER,
  sold_price DECIMAL(10,2),
  markdown_amt DECIMAL(10,2)
);

CREATE TABLE return_slip (
  slip_no INTEGER PRIMARY KEY,
  item_no INTEGER REFERENCES ticket_item (item_no),
  return_date DATE,
  reason TEXT,
  refund_amt DECIMAL(10,2)
);
