CREATE TABLE issuer (
  iss_code TEXT PRIMARY KEY,
  territory TEXT,
  currency TEXT,
  first_issue INTEGER,
  still_issuing BOOLEAN
);

CREATE TABLE stamp (
  cat_num INTEGER PRIMARY KEY,
  descr TEXT,
  iss_code TEXT REFERENCES issuer (iss_code),
  yr INTEGER,
  face_val REAL,
  colour TEXT,
  theme TEXT,
  qty_printed INTEGER,
  cat_value REAL
);

CREATE TABLE collector (
  coll_id INTEGER PRIMARY KEY,
  coll_name TEXT,
  age INTEGER,
  town TEXT,
  member_since INTEGER,
  num_albums INTEGER
);

CREATE TABLE holding (
  coll_id INTEGER REFERENCES collector (coll_id),
  cat_num INTEGER REFERENCES stamp (cat_num),
  copies INTEGER,
  grade TEXT,
  PRIMARY KEY (coll_id, cat_num)
);

CREATE TABLE swap (
  swap_id INTEGER PRIMARY KEY,
  cat_num INTEGER REFERENCES stamp (cat_num),
  giver INTEGER REFERENCES collector (coll_id),
  receiver INTEGER REFERENCES collector (coll_id),
  swap_date DATE,
  cash REAL
);
