CREATE TABLE d_date (
  date_id INTEGER PRIMARY KEY,
  obs_date DATE,
  cal_year INTEGER
);

CREATE TABLE d_station (
  station_id INTEGER PRIMARY KEY,
  station TEXT,
  soil TEXT,
  irrigated BOOLEAN,
  annual_rain_mm INTEGER,
  agronomist TEXT
);

CREATE TABLE d_variety (
  variety_id INTEGER PRIMARY KEY,
  variety TEXT,
  crop TEXT,
  breeder TEXT,
  is_check BOOLEAN, -- reference variety
  release_year INTEGER,
  parent_variety_id INTEGER REFERENCES d_variety (variety_id)
);

CREATE TABLE d_treatment (
  treatment_id INTEGER PRIMARY KEY,
  treatment TEXT,
  cost_per_ha DECIMAL(12,2)
);

CREATE TABLE f_plot_harvest (
  plot_id INTEGER PRIMARY KEY,
  station_id INTEGER REFERENCES d_station (station_id),
  variety_id INTEGER REFERENCES d_variety (variety_id),
  treatment_id INTEGER REFERENCES d_treatment (treatment_id),
  sown_date_id INTEGER REFERENCES d_date (date_id),
  harvest_date_id INTEGER REFERENCES d_date (date_id),
  replicate INTEGER,
  yield_t_ha REAL,
  protein_pct REAL,
  moisture_pct REAL,
  height_cm INTEGER,
  lodging_pct INTEGER, -- crop fallen over
  excluded BOOLEAN
);

CREATE TABLE f_disease_score (
  score_id INTEGER PRIMARY KEY,
  date_id INTEGER REFERENCES d_date (date_id),
  station_id INTEGER REFERENCES d_station (station_id),
  variety_id INTEGER REFERENCES d_variety (variety_id),
  disease TEXT,
  severity INTEGER, -- 1 clean to 9 dead
  scorer TEXT
);
