CREATE TABLE branches (
  branch_id INTEGER PRIMARY KEY,
  branch_name TEXT,
  city TEXT,
  country TEXT,
  phone TEXT
);

CREATE TABLE renters (
  renter_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  email TEXT,
  phone TEXT,
  city TEXT,
  country TEXT,
  date_of_birth DATE,
  licence_number TEXT,
  licence_expiry DATE,
  is_business BOOLEAN,
  signed_up_on DATE
);

CREATE TABLE vehicle_classes (
  class_id INTEGER PRIMARY KEY,
  class_name TEXT,
  daily_rate DECIMAL(10,2),
  deposit DECIMAL(10,2)
);

CREATE TABLE vehicles (
  vehicle_id INTEGER PRIMARY KEY,
  plate TEXT,
  make TEXT,
  model TEXT,
  model_year INTEGER,
  colour TEXT,
  fuel TEXT,
  seats INTEGER,
  odometer INTEGER,
  class_id INTEGER REFERENCES vehicle_classes (class_id),
  purchased_on DATE,
  purchase_price DECIMAL(10,2),
  is_retired BOOLEAN
);

CREATE TABLE agents (
  agent_id INTEGER PRIMARY KEY,
  full_name TEXT,
  hired_on DATE,
  hourly_wage DECIMAL(10,2),
  branch_id INTEGER REFERENCES branches (branch_id),
  team_lead_id INTEGER REFERENCES agents (agent_id)
);

CREATE TABLE rentals (
  rental_id INTEGER PRIMARY KEY,
  renter_id INTEGER REFERENCES renters (renter_id),
  vehicle_id INTEGER REFERENCES vehicles (vehicle_id),
  agent_id INTEGER REFERENCES agents (agent_id),
  booked_on DATE,
  picked_up_on DATE,
  due_back_on DATE,
  returned_on DATE,
  daily_rate DECIMAL(10,2),
  days_charged INTEGER,
  miles_driven INTEGER,
  billing_city TEXT,
  billing_country TEXT,
  total_charge DECIMAL(10,2)
);

CREATE TABLE damages (
  damage_id INTEGER PRIMARY KEY,
  rental_id INTEGER REFERENCES rentals (rental_id),
  description TEXT,
  severity TEXT,
  repair_cost DECIMAL(10,2),
  repaired_on DATE
);

CREATE TABLE payments (
  payment_id INTEGER PRIMARY KEY,
  rental_id INTEGER REFERENCES rentals (rental_id),
  paid_on DATE,
  amount DECIMAL(10,2),
  method TEXT
);
