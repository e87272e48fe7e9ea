CREATE TABLE guides (id INTEGER PRIMARY KEY, full_name TEXT, qualification TEXT, born_on DATE, hired_on DATE, day_rate_cents INTEGER);
CREATE TABLE routes (id INTEGER PRIMARY KEY, title TEXT, difficulty TEXT, launch_site TEXT, distance_km REAL);
CREATE TABLE departures (
  id INTEGER PRIMARY KEY,
  route_id INTEGER REFERENCES routes (id),
  lead_guide_id INTEGER REFERENCES guides (id),
  assistant_guide_id INTEGER REFERENCES guides (id),
  departs_at TIMESTAMP,
  status TEXT,
  capacity INTEGER,
  capsizes INTEGER,
  wind_knots INTEGER
);
CREATE TABLE bookings (
  id INTEGER PRIMARY KEY,
  departure_id INTEGER REFERENCES departures (id),
  guest_name TEXT,
  channel TEXT,
  paddlers INTEGER,
  total_cents INTEGER,
  commission_cents INTEGER,
  tip_cents INTEGER,
  rating INTEGER,
  no_show BOOLEAN,
  created_at TIMESTAMP
);
