CREATE TABLE musician (
  mus_id INTEGER PRIMARY KEY,
  stagename TEXT,
  realname TEXT,
  instrument TEXT,
  born INTEGER,
  birth_city TEXT,
  grammys INTEGER
);

CREATE TABLE label (
  lbl_id INTEGER PRIMARY KEY,
  lbl_name TEXT,
  city TEXT,
  started INTEGER,
  defunct BOOLEAN
);

CREATE TABLE record (
  cat_id INTEGER PRIMARY KEY,
  rec_title TEXT,
  leader_id INTEGER REFERENCES musician (mus_id),
  producer_id INTEGER REFERENCES musician (mus_id),
  lbl_id INTEGER REFERENCES label (lbl_id),
  rel_year INTEGER,
  style TEXT,
  units_sold INTEGER,
  stars REAL
);

CREATE TABLE tune (
  tune_id INTEGER PRIMARY KEY,
  tune_title TEXT,
  cat_id INTEGER REFERENCES record (cat_id),
  secs INTEGER,
  bpm INTEGER,
  musical_key TEXT,
  track_no INTEGER
);
