CREATE TABLE bases (
  id INTEGER PRIMARY KEY,
  name TEXT,
  radio_callsign TEXT
);
CREATE TABLE ranks (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE volunteers (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  base_id INTEGER REFERENCES bases(id),
  rank_id INTEGER REFERENCES ranks(id),
  pager_number TEXT,
  mobile_number TEXT,
  joined_on DATE,
  is_on_leave BOOLEAN,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE qualifications (
  id INTEGER PRIMARY KEY,
  name TEXT,
  valid_months INTEGER
);
CREATE TABLE volunteer_qualifications (
  volunteer_id INTEGER REFERENCES volunteers(id),
  qualification_id INTEGER REFERENCES qualifications(id),
  passed_on DATE,
  expires_on DATE
);
CREATE TABLE valleys (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE locations (
  id INTEGER PRIMARY KEY,
  name TEXT,
  valley_id INTEGER REFERENCES valleys(id),
  altitude_m INTEGER,
  has_phone_signal BOOLEAN
);
CREATE TABLE incident_types (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE callouts (
  id INTEGER PRIMARY KEY,
  log_number TEXT,
  location_id INTEGER REFERENCES locations(id),
  incident_type_id INTEGER REFERENCES incident_types(id),
  weather TEXT,
  helicopter_used BOOLEAN,
  alerted_at DATETIME,
  on_scene_at DATETIME,
  stood_down_at DATETIME,
  duration_minutes INTEGER,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE attendances (
  id INTEGER PRIMARY KEY,
  callout_id INTEGER REFERENCES callouts(id),
  volunteer_id INTEGER REFERENCES volunteers(id),
  hours REAL,
  mileage_claimed REAL,
  mileage_paid REAL
);
CREATE TABLE activities (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE casualties (
  id INTEGER PRIMARY KEY,
  callout_id INTEGER REFERENCES callouts(id),
  activity_id INTEGER REFERENCES activities(id),
  age INTEGER,
  injury TEXT,
  outcome TEXT
);
CREATE TABLE kit_categories (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE kit_items (
  id INTEGER PRIMARY KEY,
  asset_tag TEXT,
  kit_category_id INTEGER REFERENCES kit_categories(id),
  purchase_cost REAL,
  purchased_on DATE,
  retire_by DATE,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE kit_usages (
  callout_id INTEGER REFERENCES callouts(id),
  kit_item_id INTEGER REFERENCES kit_items(id),
  was_damaged BOOLEAN
);
