CREATE TABLE clubs (
  club_id INTEGER PRIMARY KEY,
  club_name TEXT,
  city TEXT,
  opened DATE
);

CREATE TABLE membership_types (
  type_code TEXT PRIMARY KEY,
  description TEXT,
  monthly_fee REAL
);

CREATE TABLE members (
  member_id INTEGER PRIMARY KEY,
  forename TEXT,
  surname TEXT,
  dob DATE,
  gender TEXT,
  mobile TEXT,
  join_date DATE,
  expiry_date DATE,
  type_code TEXT REFERENCES membership_types (type_code),
  home_club INTEGER REFERENCES clubs (club_id),
  frozen BOOLEAN
);

CREATE TABLE trainers (
  trainer_id INTEGER PRIMARY KEY,
  name TEXT,
  speciality TEXT,
  hourly_rate REAL
);

CREATE TABLE classes (
  class_id INTEGER PRIMARY KEY,
  class_name TEXT,
  trainer_id INTEGER REFERENCES trainers (trainer_id),
  room TEXT,
  starts_at DATETIME,
  duration_mins INTEGER,
  capacity INTEGER
);

CREATE TABLE bookings (
  booking_id INTEGER PRIMARY KEY,
  class_id INTEGER REFERENCES classes (class_id),
  member_id INTEGER REFERENCES members (member_id),
  booked_at DATETIME,
  attended BOOLEAN
);

CREATE TABLE check_ins (
  id INTEGER PRIMARY KEY,
  member_id INTEGER REFERENCES members (member_id),
  checked_in_at DATETIME
);
