CREATE TABLE fields (
  field_id INTEGER PRIMARY KEY,
  field_name TEXT,
  hectares REAL,
  soil TEXT,
  irrigated BOOLEAN,
  organic BOOLEAN
);

CREATE TABLE crops (
  crop_id INTEGER PRIMARY KEY,
  crop_name TEXT,
  crop_group TEXT
);

CREATE TABLE plantings (
  planting_id INTEGER PRIMARY KEY,
  field_id INTEGER REFERENCES fields (field_id),
  crop_id INTEGER REFERENCES crops (crop_id),
  sown DATE,
  harvested DATE,
  yield_tonnes REAL,
  seed_cost REAL
);

CREATE TABLE treatments (
  treatment_id INTEGER PRIMARY KEY,
  planting_id INTEGER REFERENCES plantings (planting_id),
  applied DATE,
  product TEXT,
  litres REAL,
  cost_per_litre REAL
);

CREATE TABLE cattle (
  animal_id INTEGER PRIMARY KEY,
  tag TEXT,
  breed TEXT,
  sex TEXT,
  born DATE,
  weight_kg REAL,
  dam_id INTEGER REFERENCES cattle (animal_id),
  sire_id INTEGER REFERENCES cattle (animal_id),
  sold DATE
);

CREATE TABLE milkings (
  milking_id INTEGER PRIMARY KEY,
  animal_id INTEGER REFERENCES cattle (animal_id),
  milked_on DATE,
  litres REAL,
  fat_pct REAL
);
