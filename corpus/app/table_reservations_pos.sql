CREATE TABLE venues (
  id INTEGER PRIMARY KEY,
  name VARCHAR(60),
  seats INTEGER
);
CREATE TABLE servers (
  id INTEGER PRIMARY KEY,
  name VARCHAR(60),
  hourly_wage DECIMAL(5,2),
  is_trainee TINYINT(1)
);
CREATE TABLE tabs (
  id INTEGER PRIMARY KEY,
  venue_id INTEGER REFERENCES venues(id),
  server_id INTEGER REFERENCES servers(id),
  table_no INTEGER,
  section VARCHAR(12),
  covers INTEGER,
  opened_at DATETIME,
  minutes_seated INTEGER,
  total DECIMAL(8,2),
  tip DECIMAL(8,2),
  tender VARCHAR(10)
);
CREATE TABLE menu_items (
  id INTEGER PRIMARY KEY,
  name VARCHAR(60),
  course VARCHAR(12),
  price DECIMAL(6,2),
  is_gluten_free TINYINT(1)
);
CREATE TABLE tab_items (
  id INTEGER PRIMARY KEY,
  tab_id INTEGER REFERENCES tabs(id),
  menu_item_id INTEGER REFERENCES menu_items(id),
  quantity INTEGER,
  line_total DECIMAL(8,2),
  comped TINYINT(1),
  void_reason VARCHAR(20)
);
CREATE TABLE reservations (
  id INTEGER PRIMARY KEY,
  venue_id INTEGER REFERENCES venues(id),
  guest_name VARCHAR(80),
  guest_phone VARCHAR(20),
  party_size INTEGER,
  occasion VARCHAR(20),
  state VARCHAR(12),
  created_at DATETIME,
  reserved_for DATETIME
);
