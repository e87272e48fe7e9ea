CREATE TABLE venues (
  id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  standing_capacity INTEGER,
  seated_capacity INTEGER
);
CREATE TABLE fairs (
  id INTEGER PRIMARY KEY,
  name TEXT,
  venue_id INTEGER REFERENCES venues(id),
  opens_on DATE,
  closes_on DATE,
  budget REAL,
  inserted_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE zones (
  id INTEGER PRIMARY KEY,
  label TEXT,
  fair_id INTEGER REFERENCES fairs(id),
  is_covered BOOLEAN
);
CREATE TABLE cuisines (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE traders (
  id INTEGER PRIMARY KEY,
  trading_name TEXT,
  legal_name TEXT,
  cuisine_id INTEGER REFERENCES cuisines(id),
  contact_name TEXT,
  contact_phone TEXT,
  hygiene_rating INTEGER,
  licence_expires_on DATE,
  deleted_at DATETIME,
  inserted_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE allergens (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE dishes (
  id INTEGER PRIMARY KEY,
  name TEXT,
  trader_id INTEGER REFERENCES traders(id),
  price REAL,
  is_vegan BOOLEAN
);
CREATE TABLE dish_allergens (
  dish_id INTEGER REFERENCES dishes(id),
  allergen_id INTEGER REFERENCES allergens(id)
);
CREATE TABLE pitch_types (
  id INTEGER PRIMARY KEY,
  name TEXT,
  width_m REAL
);
CREATE TABLE pitch_bookings (
  id INTEGER PRIMARY KEY,
  code TEXT,
  trader_id INTEGER REFERENCES traders(id),
  zone_id INTEGER REFERENCES zones(id),
  pitch_type_id INTEGER REFERENCES pitch_types(id),
  status TEXT,
  pitch_fee REAL,
  power_fee REAL,
  booked_on DATE,
  inserted_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE daily_takings (
  id INTEGER PRIMARY KEY,
  pitch_booking_id INTEGER REFERENCES pitch_bookings(id),
  traded_on DATE,
  card_sales REAL,
  cash_sales REAL,
  portions INTEGER
);
CREATE TABLE inspectors (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE spot_checks (
  id INTEGER PRIMARY KEY,
  pitch_booking_id INTEGER REFERENCES pitch_bookings(id),
  inspector_id INTEGER REFERENCES inspectors(id),
  checked_at DATETIME,
  outcome TEXT,
  fridge_temp_c REAL
);
CREATE TABLE sponsors (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE sponsorships (
  id INTEGER PRIMARY KEY,
  sponsor_id INTEGER REFERENCES sponsors(id),
  fair_id INTEGER REFERENCES fairs(id),
  tier TEXT,
  pledged_amount REAL,
  received_amount REAL
);
