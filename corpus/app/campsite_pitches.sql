CREATE TABLE zones (
  id INTEGER PRIMARY KEY,
  name VARCHAR(40),
  adults_only BOOLEAN
);
CREATE TABLE pitches (
  id INTEGER PRIMARY KEY,
  zone_id INTEGER REFERENCES zones(id),
  code VARCHAR(6),
  surface VARCHAR(12),
  has_electric BOOLEAN,
  max_people INTEGER,
  night_rate_cents INTEGER
);
CREATE TABLE guests (
  id INTEGER PRIMARY KEY,
  name VARCHAR(80),
  email VARCHAR(120),
  postcode VARCHAR(10),
  newsletter BOOLEAN,
  created_at DATETIME
);
CREATE TABLE bookings (
  id INTEGER PRIMARY KEY,
  ref VARCHAR(10),
  guest_id INTEGER REFERENCES guests(id),
  pitch_id INTEGER REFERENCES pitches(id),
  outfit VARCHAR(12),
  adults INTEGER,
  children INTEGER,
  created_at DATETIME,
  arrives_on DATE,
  departs_on DATE,
  total_cents INTEGER,
  paid_cents INTEGER,
  cancelled_at DATETIME
);
CREATE TABLE extras (
  id INTEGER PRIMARY KEY,
  booking_id INTEGER REFERENCES bookings(id),
  item VARCHAR(20),
  quantity INTEGER,
  price_cents INTEGER
);
