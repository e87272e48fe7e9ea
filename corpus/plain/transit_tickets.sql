CREATE TABLE stations (
  station_id INTEGER PRIMARY KEY,
  station_name TEXT,
  city TEXT,
  zone INTEGER,
  step_free BOOLEAN
);

CREATE TABLE operators (
  operator_id INTEGER PRIMARY KEY,
  operator_name TEXT
);

CREATE TABLE services (
  service_id INTEGER PRIMARY KEY,
  operator_id INTEGER REFERENCES operators (operator_id),
  from_station INTEGER REFERENCES stations (station_id),
  to_station INTEGER REFERENCES stations (station_id),
  departs DATETIME,
  arrives DATETIME,
  distance_km REAL,
  delay_min INTEGER,
  cancelled BOOLEAN
);

CREATE TABLE passengers (
  passenger_id INTEGER PRIMARY KEY,
  full_name TEXT,
  email TEXT,
  railcard TEXT,
  dob DATE
);

CREATE TABLE tickets (
  ticket_id INTEGER PRIMARY KEY,
  service_id INTEGER REFERENCES services (service_id),
  passenger_id INTEGER REFERENCES passengers (passenger_id),
  class TEXT,
  fare REAL,
  booking_fee REAL,
  purchased DATETIME,
  sales_channel TEXT,
  refunded BOOLEAN
);
