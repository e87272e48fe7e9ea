CREATE TABLE days (
  day_id INTEGER PRIMARY KEY,
  day_date DATE,
  year_no INTEGER,
  weekday_label TEXT,
  weekend_flag BOOLEAN,
  rain_mm REAL
);

CREATE TABLE docks_dim (
  dock_id INTEGER PRIMARY KEY,
  dock_name TEXT,
  neighbourhood TEXT,
  slots INTEGER,
  has_charging BOOLEAN
);

CREATE TABLE bikes_dim (
  bike_id INTEGER PRIMARY KEY,
  frame_no TEXT,
  bike_kind TEXT,
  bought_on DATE,
  purchase_price DECIMAL(12,2),
  written_off_on DATE
);

CREATE TABLE riders_dim (
  rider_id INTEGER PRIMARY KEY,
  rider_name TEXT,
  pass_type TEXT,
  birth_year INTEGER,
  signup_date DATE
);

CREATE TABLE trips_fact (
  trip_id INTEGER PRIMARY KEY,
  day_id INTEGER REFERENCES days (day_id),
  rider_id INTEGER REFERENCES riders_dim (rider_id),
  bike_id INTEGER REFERENCES bikes_dim (bike_id),
  start_dock_id INTEGER REFERENCES docks_dim (dock_id),
  end_dock_id INTEGER REFERENCES docks_dim (dock_id),
  start_hour INTEGER,
  duration_s INTEGER,
  distance_m INTEGER,
  fare_cents INTEGER,
  overage_cents INTEGER,
  rating INTEGER
);

CREATE TABLE repairs_fact (
  repair_id INTEGER PRIMARY KEY,
  day_id INTEGER REFERENCES days (day_id),
  bike_id INTEGER REFERENCES bikes_dim (bike_id),
  fault TEXT,
  mechanic TEXT,
  parts_cents INTEGER,
  labour_minutes INTEGER
);
