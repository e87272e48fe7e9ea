CREATE TABLE sites (
  id INTEGER PRIMARY KEY,
  name TEXT,
  has_mains_water BOOLEAN
);
CREATE TABLE gardeners (
  id INTEGER PRIMARY KEY,
  full_name TEXT,
  email TEXT,
  born_on DATE,
  on_committee BOOLEAN,
  key_deposit_paid BOOLEAN
);
CREATE TABLE plots (
  id INTEGER PRIMARY KEY,
  site_id INTEGER REFERENCES sites(id),
  gardener_id INTEGER REFERENCES gardeners(id),
  number TEXT,
  area_sqm INTEGER,
  annual_rent REAL,
  has_shed BOOLEAN,
  accessible BOOLEAN,
  let_since DATE
);
CREATE TABLE inspections (
  id INTEGER PRIMARY KEY,
  plot_id INTEGER REFERENCES plots(id),
  inspected_on DATE,
  cultivated_pct INTEGER,
  outcome TEXT,
  remarks TEXT
);
CREATE TABLE harvests (
  id INTEGER PRIMARY KEY,
  plot_id INTEGER REFERENCES plots(id),
  crop TEXT,
  weight_g INTEGER,
  donated BOOLEAN,
  picked_on DATE
);
CREATE TABLE waiting_list (
  id INTEGER PRIMARY KEY,
  site_id INTEGER REFERENCES sites(id),
  applicant TEXT,
  wants TEXT,
  applied_on DATE,
  offered_on DATE
);
