CREATE TABLE lots (
  id INTEGER PRIMARY KEY,
  address VARCHAR(120),
  phase VARCHAR(20),
  home_type VARCHAR(12),
  owner_name VARCHAR(80),
  owner_email VARCHAR(120),
  is_rental BOOLEAN,
  on_board BOOLEAN,
  purchased_on DATE
);
CREATE TABLE assessments (
  id INTEGER PRIMARY KEY,
  lot_id INTEGER REFERENCES lots(id),
  kind VARCHAR(12),
  amount_cents INTEGER,
  due_on DATE,
  paid_on DATE,
  method VARCHAR(8)
);
CREATE TABLE violations (
  id INTEGER PRIMARY KEY,
  lot_id INTEGER REFERENCES lots(id),
  rule VARCHAR(20),
  stage SMALLINT,
  fine_cents INTEGER,
  source VARCHAR(10),
  observed_on DATE,
  cured_on DATE
);
CREATE TABLE change_requests (
  id INTEGER PRIMARY KEY,
  lot_id INTEGER REFERENCES lots(id),
  project VARCHAR(20),
  est_cost INTEGER,
  decision VARCHAR(12),
  submitted_on DATE,
  decided_on DATE
);
CREATE TABLE amenity_bookings (
  id INTEGER PRIMARY KEY,
  lot_id INTEGER REFERENCES lots(id),
  amenity VARCHAR(14),
  guests INTEGER,
  booked_for DATE
);
