CREATE TABLE date_dim (date_id INTEGER PRIMARY KEY, sailing_date DATE, year_no INTEGER, weekday_name TEXT);
CREATE TABLE pier_dim (pier_id INTEGER PRIMARY KEY, pier_name TEXT, island TEXT);
CREATE TABLE vessel_dim (vessel_id INTEGER PRIMARY KEY, vessel_name TEXT, propulsion TEXT, year_built INTEGER);
CREATE TABLE skipper_dim (skipper_id INTEGER PRIMARY KEY, skipper_name TEXT, is_relief BOOLEAN);
CREATE TABLE crossing_fact (
  crossing_id INTEGER PRIMARY KEY,
  date_id INTEGER REFERENCES date_dim (date_id),
  from_pier_id INTEGER REFERENCES pier_dim (pier_id),
  to_pier_id INTEGER REFERENCES pier_dim (pier_id),
  vessel_id INTEGER REFERENCES vessel_dim (vessel_id),
  skipper_id INTEGER REFERENCES skipper_dim (skipper_id),
  sea_state TEXT,
  passengers INTEGER,
  cars_carried INTEGER,
  car_spaces INTEGER,
  cars_left_behind INTEGER,
  nautical_miles REAL,
  delay_min INTEGER,
  fare_income DECIMAL(9,2),
  subsidy DECIMAL(9,2),
  fuel_cost DECIMAL(9,2),
  crew_cost DECIMAL(9,2)
);
