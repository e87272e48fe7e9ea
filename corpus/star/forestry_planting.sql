CREATE TABLE dim_work_date (
  work_date_key INTEGER PRIMARY KEY,
  work_date DATE,
  work_year INTEGER
);

CREATE TABLE dim_estate (
  estate_key INTEGER PRIMARY KEY,
  estate_name TEXT,
  owner_type TEXT,
  forester TEXT
);

CREATE TABLE dim_compartment (
  compartment_key INTEGER PRIMARY KEY,
  compartment_ref TEXT,
  estate_key INTEGER REFERENCES dim_estate (estate_key),
  area_ha REAL,
  altitude_m INTEGER,
  ground TEXT,
  deer_fenced BOOLEAN,
  last_felled DATE
);

CREATE TABLE dim_species (
  species_key INTEGER PRIMARY KEY,
  common_name TEXT,
  is_conifer BOOLEAN,
  is_native BOOLEAN
);

CREATE TABLE dim_gang (
  gang_key INTEGER PRIMARY KEY,
  gang_name TEXT,
  piece_rate_pence INTEGER
);

CREATE TABLE fact_planting (
  planting_key INTEGER PRIMARY KEY,
  work_date_key INTEGER REFERENCES dim_work_date (work_date_key),
  compartment_key INTEGER REFERENCES dim_compartment (compartment_key),
  species_key INTEGER REFERENCES dim_species (species_key),
  gang_key INTEGER REFERENCES dim_gang (gang_key),
  stock_type TEXT,
  trees_planted INTEGER,
  trees_alive_yr1 INTEGER, -- survivors at the first survey, null until surveyed
  plant_cost DECIMAL(12,2),
  labour_cost DECIMAL(12,2),
  grant_received DECIMAL(12,2),
  is_beat_up BOOLEAN -- replacing dead trees
);

CREATE TABLE fact_felling (
  felling_key INTEGER PRIMARY KEY,
  work_date_key INTEGER REFERENCES dim_work_date (work_date_key),
  compartment_key INTEGER REFERENCES dim_compartment (compartment_key),
  species_key INTEGER REFERENCES dim_species (species_key),
  operation TEXT,
  product TEXT,
  tonnes REAL,
  timber_income DECIMAL(12,2),
  harvest_cost DECIMAL(12,2)
);
