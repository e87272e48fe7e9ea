CREATE TABLE dim_calendar (
  calendar_key INTEGER PRIMARY KEY,
  calendar_date DATE,
  year INTEGER
);

CREATE TABLE dim_ship (
  ship_key INTEGER PRIMARY KEY,
  ship_name TEXT,
  berths INTEGER,
  last_refit DATE
);

CREATE TABLE dim_voyage (
  voyage_key INTEGER PRIMARY KEY,
  voyage_code TEXT,
  ship_key INTEGER REFERENCES dim_ship (ship_key),
  itinerary TEXT,
  home_port TEXT,
  sail_date DATE,
  nights INTEGER
);

CREATE TABLE dim_guest (
  guest_key INTEGER PRIMARY KEY,
  guest_name TEXT,
  loyalty_level TEXT,
  residence TEXT,
  age_years INTEGER
);

CREATE TABLE dim_outlet (
  outlet_key INTEGER PRIMARY KEY,
  outlet_name TEXT,
  revenue_centre TEXT,
  deck INTEGER
);

CREATE TABLE fact_cabin_booking (
  booking_key INTEGER PRIMARY KEY,
  booked_calendar_key INTEGER REFERENCES dim_calendar (calendar_key),
  voyage_key INTEGER REFERENCES dim_voyage (voyage_key),
  guest_key INTEGER REFERENCES dim_guest (guest_key),
  cabin_grade TEXT,
  guests_in_cabin INTEGER,
  fare_usd DECIMAL(12,2),
  booked_through TEXT,
  drinks_package BOOLEAN,
  is_cancelled BOOLEAN,
  nps_score INTEGER
);

CREATE TABLE fact_onboard_charge (
  charge_key INTEGER PRIMARY KEY,
  voyage_key INTEGER REFERENCES dim_voyage (voyage_key),
  guest_key INTEGER REFERENCES dim_guest (guest_key),
  outlet_key INTEGER REFERENCES dim_outlet (outlet_key),
  cruise_day INTEGER,
  is_sea_day BOOLEAN,
  amount_usd DECIMAL(12,2),
  gratuity_usd DECIMAL(12,2),
  was_comped BOOLEAN
);
