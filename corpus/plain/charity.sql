CREATE TABLE donor (
  donor_id INTEGER PRIMARY KEY,
  display_name TEXT,
  donor_kind TEXT,
  city TEXT,
  country TEXT,
  email TEXT,
  first_contact DATE,
  gift_aid BOOLEAN
);

CREATE TABLE appeal (
  appeal_id INTEGER PRIMARY KEY,
  title TEXT,
  target REAL,
  launch_date DATE,
  close_date DATE
);

CREATE TABLE donation (
  donation_id INTEGER PRIMARY KEY,
  donor_id INTEGER REFERENCES donor (donor_id),
  appeal_id INTEGER REFERENCES appeal (appeal_id),
  amount REAL,
  fee REAL,
  received DATE,
  channel TEXT,
  recurring BOOLEAN,
  thanked_on DATE
);

CREATE TABLE programme (
  programme_id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  theme TEXT
);

CREATE TABLE grant_paid (
  grant_id INTEGER PRIMARY KEY,
  programme_id INTEGER REFERENCES programme (programme_id),
  amount REAL,
  paid_on DATE
);

CREATE TABLE volunteer (
  volunteer_id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  phone TEXT,
  dbs_checked BOOLEAN
);

CREATE TABLE shift (
  shift_id INTEGER PRIMARY KEY,
  volunteer_id INTEGER REFERENCES volunteer (volunteer_id),
  programme_id INTEGER REFERENCES programme (programme_id),
  shift_date DATE,
  hours REAL
);
