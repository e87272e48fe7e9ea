CREATE TABLE squad (
  sq_code TEXT PRIMARY KEY,
  sq_name TEXT,
  sponsor TEXT,
  licence_country TEXT,
  budget_m REAL,
  bike_brand TEXT
);

CREATE TABLE rider (
  bib INTEGER PRIMARY KEY,
  rider_name TEXT,
  sq_code TEXT REFERENCES squad (sq_code),
  born DATE,
  nat TEXT,
  mass REAL,
  speciality TEXT,
  pro_wins INTEGER,
  uci_rank INTEGER
);

CREATE TABLE place (
  place_id INTEGER PRIMARY KEY,
  place_name TEXT,
  dept TEXT,
  altitude INTEGER,
  residents INTEGER
);

CREATE TABLE stage (
  stage_no INTEGER PRIMARY KEY,
  stage_date DATE,
  start_id INTEGER REFERENCES place (place_id),
  finish_id INTEGER REFERENCES place (place_id),
  km REAL,
  profile TEXT,
  winner_bib INTEGER REFERENCES rider (bib),
  avg_speed REAL
);

CREATE TABLE col (
  col_id INTEGER PRIMARY KEY,
  col_name TEXT,
  stage_no INTEGER REFERENCES stage (stage_no),
  summit_m INTEGER,
  gradient REAL,
  cat INTEGER
);
