CREATE TABLE dynasty (
  dyn_id INTEGER PRIMARY KEY,
  dyn_name TEXT,
  seat TEXT,
  founded INTEGER,
  ended INTEGER,
  motto TEXT
);

CREATE TABLE ruler (
  ruler_id INTEGER PRIMARY KEY,
  regnal_name TEXT,
  dyn_id INTEGER REFERENCES dynasty (dyn_id),
  born INTEGER,
  died INTEGER,
  crowned INTEGER,
  reign_yrs INTEGER,
  n_children INTEGER,
  father_id INTEGER REFERENCES ruler (ruler_id),
  religion TEXT
);

CREATE TABLE castle (
  castle_id INTEGER PRIMARY KEY,
  castle_name TEXT,
  county TEXT,
  completed INTEGER,
  towers INTEGER,
  wall_m INTEGER,
  builder_id INTEGER REFERENCES ruler (ruler_id),
  ruined BOOLEAN
);

CREATE TABLE treaty (
  treaty_id INTEGER PRIMARY KEY,
  treaty_name TEXT,
  signed INTEGER,
  place TEXT,
  proposer INTEGER REFERENCES ruler (ruler_id),
  accepter INTEGER REFERENCES ruler (ruler_id),
  n_articles INTEGER,
  tribute INTEGER
);
