CREATE TABLE state (
  state_id INTEGER PRIMARY KEY,
  state_name TEXT,
  capital TEXT,
  continent TEXT,
  population INTEGER,
  independence INTEGER,
  govt_type TEXT
);

CREATE TABLE mission (
  mission_id INTEGER PRIMARY KEY,
  sender_id INTEGER REFERENCES state (state_id),
  host_id INTEGER REFERENCES state (state_id),
  city TEXT,
  opened INTEGER,
  staff_count INTEGER,
  budget INTEGER,
  kind TEXT
);

CREATE TABLE diplomat (
  dip_id INTEGER PRIMARY KEY,
  surname TEXT,
  given_name TEXT,
  dob DATE,
  grade TEXT,
  mission_id INTEGER REFERENCES mission (mission_id),
  pay INTEGER,
  languages INTEGER
);

CREATE TABLE visa_stat (
  mission_id INTEGER REFERENCES mission (mission_id),
  yr INTEGER,
  issued INTEGER,
  refused INTEGER,
  avg_wait REAL,
  PRIMARY KEY (mission_id, yr)
);
