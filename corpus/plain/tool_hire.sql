CREATE TABLE branches (
  branch_id INTEGER PRIMARY KEY,
  branch TEXT,
  city TEXT
);

CREATE TABLE tool_groups (
  group_id INTEGER PRIMARY KEY,
  group_name TEXT
);

CREATE TABLE tools (
  tool_id INTEGER PRIMARY KEY,
  tool_name TEXT,
  group_id INTEGER REFERENCES tool_groups (group_id),
  branch_id INTEGER REFERENCES branches (branch_id),
  make TEXT,
  day_rate REAL,
  replacement_value REAL,
  bought DATE,
  retired BOOLEAN
);

CREATE TABLE hirers (
  hirer_id INTEGER PRIMARY KEY,
  name TEXT,
  company TEXT,
  phone TEXT,
  postcode TEXT,
  banned BOOLEAN
);

CREATE TABLE hires (
  hire_id INTEGER PRIMARY KEY,
  hirer_id INTEGER REFERENCES hirers (hirer_id),
  out_date DATE,
  due_back DATE,
  back_date DATE,
  deposit REAL
);

CREATE TABLE hire_items (
  hire_id INTEGER REFERENCES hires (hire_id),
  tool_id INTEGER REFERENCES tools (tool_id),
  days INTEGER,
  rate REAL,
  damage_charge REAL,
  PRIMARY KEY (hire_id, tool_id)
);
