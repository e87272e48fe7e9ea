CREATE TABLE dim_date (
  id INTEGER PRIMARY KEY,
  calendar_day DATE,
  year INTEGER,
  weekday TEXT
);

CREATE TABLE dim_car (
  id INTEGER PRIMARY KEY,
  plate TEXT,
  make TEXT,
  car_group TEXT,
  gearbox TEXT,
  seats INTEGER,
  purchase_cost INTEGER,
  bought_on DATE,
  insurance_renewal_on DATE
);

CREATE TABLE dim_station (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  at_airport BOOLEAN
);

CREATE TABLE dim_renter (
  id INTEGER PRIMARY KEY,
  name TEXT,
  email TEXT,
  customer_type TEXT,
  birth_date DATE,
  licence_issued_on DATE,
  blacklisted BOOLEAN
);

CREATE TABLE fact_rental (
  id INTEGER PRIMARY KEY,
  agreement_no TEXT,
  pickup_date_id INTEGER REFERENCES dim_date (id),
  return_date_id INTEGER REFERENCES dim_date (id),
  car_id INTEGER REFERENCES dim_car (id),
  renter_id INTEGER REFERENCES dim_renter (id),
  pickup_station_id INTEGER REFERENCES dim_station (id),
  dropoff_station_id INTEGER REFERENCES dim_station (id),
  booked_through TEXT,
  days_charged INTEGER,
  daily_rate DECIMAL(12,2),
  extras_charge DECIMAL(12,2),
  fuel_charge DECIMAL(12,2),
  deposit DECIMAL(12,2),
  km_allowed INTEGER,
  km_driven INTEGER
);

CREATE TABLE fact_damage (
  id INTEGER PRIMARY KEY,
  date_id INTEGER REFERENCES dim_date (id),
  car_id INTEGER REFERENCES dim_car (id),
  renter_id INTEGER REFERENCES dim_renter (id),
  damage_area TEXT,
  days_off_road INTEGER,
  repair_cost DECIMAL(12,2),
  recharged_amount DECIMAL(12,2)
);
