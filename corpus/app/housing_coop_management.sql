CREATE TABLE neighbourhoods (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE buildings (
  id INTEGER PRIMARY KEY,
  name TEXT,
  neighbourhood_id INTEGER REFERENCES neighbourhoods(id),
  year_built INTEGER,
  floors INTEGER,
  has_lift BOOLEAN,
  created_on DATE,
  updated_on DATE
);
CREATE TABLE unit_types (
  id INTEGER PRIMARY KEY,
  name TEXT,
  max_occupants INTEGER
);
CREATE TABLE units (
  id INTEGER PRIMARY KEY,
  number TEXT,
  building_id INTEGER REFERENCES buildings(id),
  unit_type_id INTEGER REFERENCES unit_types(id),
  floor INTEGER,
  area_sqm REAL,
  monthly_dues REAL,
  monthly_heating REAL,
  created_on DATE,
  updated_on DATE
);
CREATE TABLE members (
  id INTEGER PRIMARY KEY,
  full_name TEXT,
  unit_id INTEGER REFERENCES units(id),
  email TEXT,
  emergency_contact TEXT,
  joined_on DATE,
  left_on DATE,
  shares_held INTEGER,
  created_on DATE,
  updated_on DATE
);
CREATE TABLE committees (
  id INTEGER PRIMARY KEY,
  name TEXT,
  annual_budget REAL
);
CREATE TABLE committee_seats (
  committee_id INTEGER REFERENCES committees(id),
  member_id INTEGER REFERENCES members(id),
  office TEXT
);
CREATE TABLE charge_types (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE charges (
  id INTEGER PRIMARY KEY,
  member_id INTEGER REFERENCES members(id),
  charge_type_id INTEGER REFERENCES charge_types(id),
  amount_due REAL,
  amount_paid REAL,
  billed_on DATE,
  due_on DATE,
  created_on DATE,
  updated_on DATE
);
CREATE TABLE trades (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE vendors (
  id INTEGER PRIMARY KEY,
  name TEXT,
  trade_id INTEGER REFERENCES trades(id),
  callout_fee REAL,
  hourly_fee REAL,
  created_on DATE,
  updated_on DATE
);
CREATE TABLE work_orders (
  id INTEGER PRIMARY KEY,
  ref TEXT,
  unit_id INTEGER REFERENCES units(id),
  vendor_id INTEGER REFERENCES vendors(id),
  priority TEXT,
  opened_on DATE,
  closed_on DATE,
  cost REAL,
  created_on DATE,
  updated_on DATE
);
CREATE TABLE amenities (
  id INTEGER PRIMARY KEY,
  name TEXT,
  deposit REAL
);
CREATE TABLE amenity_bookings (
  id INTEGER PRIMARY KEY,
  amenity_id INTEGER REFERENCES amenities(id),
  member_id INTEGER REFERENCES members(id),
  starts_at DATETIME,
  hours INTEGER,
  was_cancelled BOOLEAN
);
CREATE TABLE meetings (
  id INTEGER PRIMARY KEY,
  title TEXT,
  held_on DATE
);
CREATE TABLE meeting_attendance (
  meeting_id INTEGER REFERENCES meetings(id),
  member_id INTEGER REFERENCES members(id),
  by_proxy BOOLEAN
);
