CREATE TABLE practitioners (
  id INTEGER PRIMARY KEY,
  full_name TEXT,
  specialty TEXT,
  room_no TEXT,
  part_time BOOLEAN
);

CREATE TABLE insurers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  phone TEXT
);

CREATE TABLE patients (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  date_of_birth DATE,
  sex TEXT,
  town TEXT,
  phone TEXT,
  insurer_id INTEGER REFERENCES insurers (id),
  registered_on DATE,
  smoker BOOLEAN
);

CREATE TABLE appointments (
  id INTEGER PRIMARY KEY,
  patient_id INTEGER REFERENCES patients (id),
  practitioner_id INTEGER REFERENCES practitioners (id),
  booked_on DATE,
  scheduled_for DATETIME,
  minutes INTEGER,
  status TEXT,
  reason TEXT,
  fee REAL
);

CREATE TABLE vaccines (
  id INTEGER PRIMARY KEY,
  name TEXT,
  manufacturer TEXT,
  dose_cost REAL
);

CREATE TABLE vaccinations (
  id INTEGER PRIMARY KEY,
  patient_id INTEGER REFERENCES patients (id),
  vaccine_id INTEGER REFERENCES vaccines (id),
  given_on DATE,
  batch TEXT
);
