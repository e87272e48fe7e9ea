CREATE TABLE dancer (
  dancer_no INTEGER PRIMARY KEY,
  first_nm TEXT,
  last_nm TEXT,
  rank TEXT,
  nationality TEXT,
  dob DATE,
  height INTEGER,
  joined INTEGER,
  academy TEXT
);

CREATE TABLE choreographer (
  chor_no INTEGER PRIMARY KEY,
  chor_name TEXT,
  country TEXT,
  born INTEGER,
  num_works INTEGER
);

CREATE TABLE ballet (
  ballet_no INTEGER PRIMARY KEY,
  ballet_title TEXT,
  chor_no INTEGER REFERENCES choreographer (chor_no),
  composer TEXT,
  premiered INTEGER,
  acts INTEGER,
  duration INTEGER
);

CREATE TABLE performance (
  perf_no INTEGER PRIMARY KEY,
  ballet_no INTEGER REFERENCES ballet (ballet_no),
  perf_date DATE,
  theatre TEXT,
  audience INTEGER,
  takings REAL,
  matinee BOOLEAN
);

CREATE TABLE casting (
  cast_no INTEGER PRIMARY KEY,
  perf_no INTEGER REFERENCES performance (perf_no),
  dancer_no INTEGER REFERENCES dancer (dancer_no),
  understudy_no INTEGER REFERENCES dancer (dancer_no),
  part TEXT
);
