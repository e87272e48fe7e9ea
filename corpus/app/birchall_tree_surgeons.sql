CREATE TABLE team_members (uid INTEGER PRIMARY KEY, name TEXT, position TEXT, hourly_cost NUMERIC, first_aid_expires_on DATE);
CREATE TABLE clients (uid INTEGER PRIMARY KEY, client_name TEXT, segment TEXT, district TEXT, phone TEXT);
CREATE TABLE quotes (
  uid INTEGER PRIMARY KEY,
  reference TEXT,
  client_uid INTEGER REFERENCES clients (uid),
  surveyor_uid INTEGER REFERENCES team_members (uid),
  work_type TEXT,
  species TEXT,
  tree_count INTEGER,
  max_height_m REAL,
  in_conservation_area BOOLEAN,
  requested_on DATE,
  sent_on DATE,
  outcome TEXT,
  price NUMERIC
);
CREATE TABLE work_days (
  uid INTEGER PRIMARY KEY,
  quote_uid INTEGER REFERENCES quotes (uid),
  climber_uid INTEGER REFERENCES team_members (uid),
  worked_on DATE,
  climbing_hours REAL,
  ground_hours REAL,
  travel_hours REAL,
  chip_m3 REAL,
  fuel_litres REAL,
  near_miss BOOLEAN
);
