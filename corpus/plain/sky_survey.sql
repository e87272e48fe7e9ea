CREATE TABLE constellation (
  abbr TEXT PRIMARY KEY,
  cname TEXT,
  hemisphere TEXT,
  area_sqdeg REAL,
  rank INTEGER
);

CREATE TABLE star (
  starid INTEGER PRIMARY KEY,
  starname TEXT,
  abbr TEXT REFERENCES constellation (abbr),
  dist_ly REAL,
  mass REAL,
  temp_k INTEGER,
  spectral TEXT,
  age_gyr REAL,
  nplanets INTEGER
);

CREATE TABLE exoplanet (
  plid INTEGER PRIMARY KEY,
  plname TEXT,
  starid INTEGER REFERENCES star (starid),
  mass REAL,
  radius REAL,
  period_days REAL,
  disc_year INTEGER,
  method TEXT,
  telid INTEGER REFERENCES telescope (telid),
  confirmed BOOLEAN
);

CREATE TABLE telescope (
  telid INTEGER PRIMARY KEY,
  telname TEXT,
  site TEXT,
  aperture_m REAL,
  first_light INTEGER,
  cost_musd REAL,
  agency TEXT
);
