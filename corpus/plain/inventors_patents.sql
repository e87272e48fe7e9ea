CREATE TABLE institution (
  inst_id INTEGER PRIMARY KEY,
  inst_name TEXT,
  inst_type TEXT,
  country TEXT,
  founded INTEGER,
  endowment INTEGER
);

CREATE TABLE inventor (
  inv_id INTEGER PRIMARY KEY,
  name TEXT,
  inst_id INTEGER REFERENCES institution (inst_id),
  birthdate DATE,
  field TEXT,
  h_index INTEGER,
  mentor_id INTEGER REFERENCES inventor (inv_id)
);

CREATE TABLE patent (
  pat_no INTEGER PRIMARY KEY,
  title TEXT,
  granted DATE,
  tech_class TEXT,
  num_claims INTEGER,
  times_cited INTEGER,
  expired BOOLEAN
);

CREATE TABLE credited (
  pat_no INTEGER REFERENCES patent (pat_no),
  inv_id INTEGER REFERENCES inventor (inv_id),
  share_pct REAL,
  PRIMARY KEY (pat_no, inv_id)
);

CREATE TABLE licence (
  lic_id INTEGER PRIMARY KEY,
  pat_no INTEGER REFERENCES patent (pat_no),
  licensee TEXT,
  royalty REAL,
  term_yrs INTEGER,
  territory TEXT
);
