CREATE TABLE court (
  court_id INTEGER PRIMARY KEY,
  court_nm TEXT,
  city TEXT,
  tier TEXT,
  n_seats INTEGER,
  est_year INTEGER
);

CREATE TABLE justice (
  j_id INTEGER PRIMARY KEY,
  j_name TEXT,
  court_id INTEGER REFERENCES court (court_id),
  appointed DATE,
  birth_dt DATE,
  law_school TEXT,
  salary INTEGER,
  gender TEXT
);

CREATE TABLE advocate (
  adv_id INTEGER PRIMARY KEY,
  adv_name TEXT,
  chambers TEXT,
  called_yr INTEGER,
  hourly_fee REAL,
  cases_won INTEGER
);

CREATE TABLE lawsuit (
  docket INTEGER PRIMARY KEY,
  caption TEXT,
  j_id INTEGER REFERENCES justice (j_id),
  plaintiff_adv INTEGER REFERENCES advocate (adv_id),
  defence_adv INTEGER REFERENCES advocate (adv_id),
  filed DATE,
  area TEXT,
  verdict TEXT,
  damages INTEGER,
  hearing_days INTEGER
);
