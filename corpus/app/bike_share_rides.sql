CREATE TABLE stations (
  id INTEGER PRIMARY KEY,
  name TEXT,
  district TEXT,
  docks INTEGER,
  has_charger BOOLEAN
);
CREATE TABLE bikes (
  id INTEGER PRIMARY KEY,
  frame_number TEXT,
  bike_type TEXT,
  status TEXT,
  purchased_on DATE,
  last_serviced_on DATE
);
CREATE TABLE riders (
  id INTEGER PRIMARY KEY,
  name TEXT,
  email TEXT,
  pass_type TEXT,
  birth_year INTEGER,
  created_at DATETIME
);
CREATE TABLE trips (
  id INTEGER PRIMARY KEY,
  rider_id INTEGER REFERENCES riders(id),
  bike_id INTEGER REFERENCES bikes(id),
  start_station_id INTEGER REFERENCES stations(id),
  end_station_id INTEGER REFERENCES stations(id),
  started_at DATETIME,
  duration_sec INTEGER,
  distance_m INTEGER,
  fare_cents INTEGER,
  penalty_cents INTEGER
);
CREATE TABLE fault_reports (
  id INTEGER PRIMARY KEY,
  bike_id INTEGER REFERENCES bikes(id),
  part TEXT,
  reported_at DATETIME,
  fixed_at DATETIME,
  parts_cost_cents INTEGER
);
