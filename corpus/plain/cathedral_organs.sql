CREATE TABLE church (
  ch_id INTEGER PRIMARY KEY,
  dedication TEXT,
  town TEXT,
  denomination TEXT,
  consecrated INTEGER,
  spire_m REAL,
  seating INTEGER,
  style TEXT
);

CREATE TABLE organ_builder (
  ob_id INTEGER PRIMARY KEY,
  firm TEXT,
  country TEXT,
  active_from INTEGER,
  apprentices INTEGER
);

CREATE TABLE organ (
  org_id INTEGER PRIMARY KEY,
  ch_id INTEGER REFERENCES church (ch_id),
  built_by INTEGER REFERENCES organ_builder (ob_id),
  rebuilt_by INTEGER REFERENCES organ_builder (ob_id),
  yr INTEGER,
  pipes INTEGER,
  stops INTEGER,
  manuals INTEGER,
  action TEXT
);

CREATE TABLE organist (
  pl_id INTEGER PRIMARY KEY,
  surname TEXT,
  forename TEXT,
  ch_id INTEGER REFERENCES church (ch_id),
  age INTEGER,
  stipend REAL,
  diploma TEXT
);

CREATE TABLE recital (
  rec_id INTEGER PRIMARY KEY,
  pl_id INTEGER REFERENCES organist (pl_id),
  org_id INTEGER REFERENCES organ (org_id),
  given_on DATE,
  listeners INTEGER,
  collection REAL,
  main_composer TEXT
);
