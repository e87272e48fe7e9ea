CREATE TABLE date_d (
  date_key INTEGER PRIMARY KEY,
  the_date DATE,
  the_year INTEGER,
  the_weekday TEXT
);

CREATE TABLE building_d (
  building_key INTEGER PRIMARY KEY,
  building TEXT,
  city TEXT,
  usage_class TEXT,
  contract_level TEXT,
  property_manager TEXT
);

CREATE TABLE unit_d (
  unit_key INTEGER PRIMARY KEY,
  unit_serial TEXT,
  building_key INTEGER REFERENCES building_d (building_key),
  equipment TEXT,
  floors_served INTEGER,
  installed DATE,
  modernized DATE,
  remote_monitored BOOLEAN,
  monthly_fee DECIMAL(12,2)
);

CREATE TABLE technician_d (
  technician_key INTEGER PRIMARY KEY,
  technician TEXT,
  grade TEXT
);

CREATE TABLE callback_f (
  callback_key INTEGER PRIMARY KEY,
  date_key INTEGER REFERENCES date_d (date_key),
  unit_key INTEGER REFERENCES unit_d (unit_key),
  technician_key INTEGER REFERENCES technician_d (technician_key),
  symptom TEXT,
  entrapment BOOLEAN,
  after_hours BOOLEAN,
  arrive_minutes INTEGER,
  fix_minutes INTEGER,
  first_time_fix BOOLEAN,
  parts_cost DECIMAL(12,2),
  billed_amount DECIMAL(12,2)
);

CREATE TABLE maintenance_f (
  visit_key INTEGER PRIMARY KEY,
  due_date_key INTEGER REFERENCES date_d (date_key),
  done_date_key INTEGER REFERENCES date_d (date_key),
  unit_key INTEGER REFERENCES unit_d (unit_key),
  technician_key INTEGER REFERENCES technician_d (technician_key),
  routine TEXT,
  labour_hours REAL,
  defects_found INTEGER
);
