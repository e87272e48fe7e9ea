CREATE TABLE rooms (
  id INTEGER PRIMARY KEY,
  name TEXT,
  capacity INTEGER,
  daily_fee_cents INTEGER
);
CREATE TABLE guardians (
  id INTEGER PRIMARY KEY,
  full_name TEXT,
  phone TEXT,
  email TEXT,
  receives_subsidy BOOLEAN
);
CREATE TABLE children (
  id INTEGER PRIMARY KEY,
  room_id INTEGER REFERENCES rooms(id),
  guardian_id INTEGER REFERENCES guardians(id),
  first_name TEXT,
  last_name TEXT,
  born_on DATE,
  allergy TEXT,
  photo_consent BOOLEAN,
  enrolled_on DATE,
  withdrawn_on DATE
);
CREATE TABLE educators (
  id INTEGER PRIMARY KEY,
  name TEXT,
  qualification TEXT,
  first_aid_expires_on DATE
);
CREATE TABLE attendances (
  id INTEGER PRIMARY KEY,
  child_id INTEGER REFERENCES children(id),
  day DATE,
  mark TEXT,
  minutes_in_care INTEGER,
  nap_minutes INTEGER,
  late_pickup_minutes INTEGER,
  charge_cents INTEGER
);
CREATE TABLE incidents (
  id INTEGER PRIMARY KEY,
  child_id INTEGER REFERENCES children(id),
  educator_id INTEGER REFERENCES educators(id),
  kind TEXT,
  location TEXT,
  occurred_at DATETIME,
  parent_signed_at DATETIME
);
