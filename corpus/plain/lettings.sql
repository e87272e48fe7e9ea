CREATE TABLE landlords (
  landlord_id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  phone TEXT
);

CREATE TABLE properties (
  property_id INTEGER PRIMARY KEY,
  address TEXT,
  city TEXT,
  postcode TEXT,
  kind TEXT,
  bedrooms INTEGER,
  floor_area REAL,
  asking_rent REAL,
  furnished BOOLEAN,
  landlord_id INTEGER REFERENCES landlords (landlord_id)
);

CREATE TABLE tenants (
  tenant_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  email TEXT,
  employer TEXT,
  has_pets BOOLEAN
);

CREATE TABLE leases (
  lease_id INTEGER PRIMARY KEY,
  property_id INTEGER REFERENCES properties (property_id),
  tenant_id INTEGER REFERENCES tenants (tenant_id),
  starts DATE,
  ends DATE,
  monthly_rent REAL,
  deposit REAL
);

CREATE TABLE rent_charges (
  charge_id INTEGER PRIMARY KEY,
  lease_id INTEGER REFERENCES leases (lease_id),
  due DATE,
  amount_due REAL,
  amount_paid REAL,
  paid DATE
);

CREATE TABLE repairs (
  repair_id INTEGER PRIMARY KEY,
  property_id INTEGER REFERENCES properties (property_id),
  trade TEXT,
  reported DATE,
  fixed DATE,
  quote REAL,
  final_cost REAL
);
