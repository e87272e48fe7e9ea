CREATE TABLE lines (
  line_id INTEGER PRIMARY KEY,
  colour TEXT,
  line_name TEXT,
  opened INTEGER,
  route_km REAL,
  daily_riders INTEGER,
  driverless BOOLEAN
);

CREATE TABLE stops (
  stop_id INTEGER PRIMARY KEY,
  stop_name TEXT,
  zone INTEGER,
  district TEXT,
  depth_m REAL,
  exits INTEGER,
  escalators INTEGER,
  has_lift BOOLEAN,
  yr_built INTEGER
);

CREATE TABLE calls_at (
  line_id INTEGER REFERENCES lines (line_id),
  stop_id INTEGER REFERENCES stops (stop_id),
  seq INTEGER,
  PRIMARY KEY (line_id, stop_id)
);

CREATE TABLE trainsets (
  set_no INTEGER PRIMARY KEY,
  line_id INTEGER REFERENCES lines (line_id),
  model TEXT,
  builder TEXT,
  cars INTEGER,
  seats INTEGER,
  in_service INTEGER,
  mileage INTEGER
);

CREATE TABLE tunnels (
  tunnel_id INTEGER PRIMARY KEY,
  from_stop INTEGER REFERENCES stops (stop_id),
  to_stop INTEGER REFERENCES stops (stop_id),
  length_m INTEGER,
  speed_limit INTEGER
);
