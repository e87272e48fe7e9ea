CREATE TABLE vendors (
  id INTEGER PRIMARY KEY,
  trading_name VARCHAR(80),
  owner VARCHAR(80),
  email VARCHAR(120),
  cuisine VARCHAR(20),
  rig VARCHAR(10),
  has_generator BOOLEAN,
  licence_expires DATE,
  joined_on DATE
);
CREATE TABLE spots (
  id INTEGER PRIMARY KEY,
  name VARCHAR(60),
  ward VARCHAR(12),
  has_power BOOLEAN,
  bays INTEGER
);
CREATE TABLE bookings (
  id INTEGER PRIMARY KEY,
  vendor_id INTEGER REFERENCES vendors(id),
  spot_id INTEGER REFERENCES spots(id),
  service_date DATE,
  daypart VARCHAR(10),
  status VARCHAR(12),
  pitch_fee_cents INTEGER,
  reported_sales_cents INTEGER,
  customers INTEGER,
  booked_at DATETIME
);
CREATE TABLE inspections (
  id INTEGER PRIMARY KEY,
  vendor_id INTEGER REFERENCES vendors(id),
  inspector VARCHAR(40),
  score INTEGER,
  critical_violations INTEGER,
  announced BOOLEAN,
  inspected_on DATE
);
