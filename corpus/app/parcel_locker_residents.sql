CREATE TABLE towers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  has_concierge BOOLEAN
);
CREATE TABLE residents (
  id INTEGER PRIMARY KEY,
  tower_id INTEGER REFERENCES towers(id),
  name TEXT,
  flat TEXT,
  mobile TEXT,
  notify_by TEXT,
  needs_low_locker BOOLEAN,
  moved_in_on DATE,
  moved_out_on DATE
);
CREATE TABLE lockers (
  id INTEGER PRIMARY KEY,
  code TEXT,
  size TEXT,
  height_cm INTEGER,
  chilled BOOLEAN,
  out_of_order BOOLEAN
);
CREATE TABLE parcels (
  id INTEGER PRIMARY KEY,
  reference TEXT,
  resident_id INTEGER REFERENCES residents(id),
  locker_id INTEGER REFERENCES lockers(id),
  collected_by_id INTEGER REFERENCES residents(id),
  contents TEXT,
  weight_grams INTEGER,
  damaged BOOLEAN,
  reminders_sent INTEGER,
  storage_fee_pence INTEGER,
  dropped_at DATETIME,
  collected_at DATETIME
);
CREATE TABLE locker_faults (
  id INTEGER PRIMARY KEY,
  locker_id INTEGER REFERENCES lockers(id),
  symptom TEXT,
  remote_fix BOOLEAN,
  down_minutes INTEGER,
  reported_at DATETIME
);
