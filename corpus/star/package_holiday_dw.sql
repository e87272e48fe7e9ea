CREATE TABLE d_day (
  day_id INTEGER PRIMARY KEY,
  day_date DATE,
  day_year INTEGER,
  weekday_name TEXT
);

CREATE TABLE d_resort (
  resort_id INTEGER PRIMARY KEY,
  resort_name TEXT,
  country TEXT,
  star_rating INTEGER,
  is_adults_only BOOLEAN,
  transfer_minutes INTEGER
);

CREATE TABLE d_client (
  client_id INTEGER PRIMARY KEY,
  client_name TEXT,
  phone TEXT,
  home_town TEXT,
  loyalty_tier TEXT,
  date_of_birth DATE,
  member_since DATE
);

CREATE TABLE d_airport (
  airport_id INTEGER PRIMARY KEY,
  airport_name TEXT,
  iata_code TEXT
);

CREATE TABLE d_consultant (
  consultant_id INTEGER PRIMARY KEY,
  consultant_name TEXT,
  branch TEXT,
  start_date DATE,
  leave_date DATE
);

CREATE TABLE f_booking (
  booking_id INTEGER PRIMARY KEY,
  booking_ref TEXT,
  booked_day_id INTEGER REFERENCES d_day (day_id),
  departure_day_id INTEGER REFERENCES d_day (day_id),
  resort_id INTEGER REFERENCES d_resort (resort_id),
  client_id INTEGER REFERENCES d_client (client_id),
  airport_id INTEGER REFERENCES d_airport (airport_id),
  consultant_id INTEGER REFERENCES d_consultant (consultant_id),
  board_basis TEXT,
  booking_status TEXT,
  adults INTEGER,
  children INTEGER,
  nights INTEGER,
  total_price DECIMAL(12,2),
  amount_paid DECIMAL(12,2),
  supplier_cost DECIMAL(12,2),
  insurance_premium DECIMAL(12,2),
  review_score INTEGER
);
