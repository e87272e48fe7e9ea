CREATE TABLE weddings (
  id INTEGER PRIMARY KEY,
  couple VARCHAR(80),
  venue VARCHAR(60),
  planner VARCHAR(40),
  budget DECIMAL(9,2),
  wedding_date DATE
);
CREATE TABLE guests (
  id INTEGER PRIMARY KEY,
  wedding_id INTEGER REFERENCES weddings(id),
  name VARCHAR(80),
  email VARCHAR(120),
  circle VARCHAR(10),
  invited_to VARCHAR(10),
  rsvp VARCHAR(10),
  meal VARCHAR(10),
  allergy VARCHAR(20),
  is_child BOOLEAN,
  table_number INTEGER,
  needs_room BOOLEAN,
  invited_on DATE,
  replied_on DATE
);
CREATE TABLE suppliers (
  id INTEGER PRIMARY KEY,
  name VARCHAR(80),
  service VARCHAR(16),
  rating DECIMAL(2,1)
);
CREATE TABLE payments (
  id INTEGER PRIMARY KEY,
  wedding_id INTEGER REFERENCES weddings(id),
  supplier_id INTEGER REFERENCES suppliers(id),
  instalment VARCHAR(10),
  amount DECIMAL(8,2),
  due_on DATE,
  paid_on DATE
);
CREATE TABLE gifts (
  id INTEGER PRIMARY KEY,
  guest_id INTEGER REFERENCES guests(id),
  item VARCHAR(40),
  value DECIMAL(7,2),
  thanked BOOLEAN
);
