CREATE TABLE cabin (
  cabin_no INTEGER PRIMARY KEY,
  cabin_name TEXT,
  bunks INTEGER,
  built INTEGER,
  lakeside BOOLEAN
);

CREATE TABLE camper (
  camper_id INTEGER PRIMARY KEY,
  fname TEXT,
  lname TEXT,
  age INTEGER,
  gender TEXT,
  home_city TEXT,
  cabin_no INTEGER REFERENCES cabin (cabin_no),
  buddy_id INTEGER REFERENCES camper (camper_id),
  fee_paid REAL
);

CREATE TABLE counsellor (
  couns_id INTEGER PRIMARY KEY,
  name TEXT,
  age INTEGER,
  major TEXT,
  summers INTEGER,
  weekly_pay REAL,
  cabin_no INTEGER REFERENCES cabin (cabin_no)
);

CREATE TABLE activity (
  act_id INTEGER PRIMARY KEY,
  act_name TEXT,
  couns_id INTEGER REFERENCES counsellor (couns_id),
  kind TEXT,
  min_age INTEGER,
  max_size INTEGER,
  extra_cost REAL,
  hours REAL
);

CREATE TABLE signup (
  camper_id INTEGER REFERENCES camper (camper_id),
  act_id INTEGER REFERENCES activity (act_id),
  badge TEXT,
  score INTEGER,
  PRIMARY KEY (camper_id, act_id)
);
