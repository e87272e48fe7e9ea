CREATE TABLE studio (
  studioid INTEGER PRIMARY KEY,
  studioname TEXT,
  country TEXT,
  yearfounded INTEGER,
  numstaff INTEGER
);

CREATE TABLE cartoon (
  cid INTEGER PRIMARY KEY,
  cartoonname TEXT,
  studioid INTEGER REFERENCES studio (studioid),
  technique TEXT,
  releaseyear INTEGER,
  runtime REAL,
  budget INTEGER,
  gross INTEGER,
  criticscore INTEGER
);

CREATE TABLE voiceactor (
  vaid INTEGER PRIMARY KEY,
  vaname TEXT,
  birthyear INTEGER,
  nationality TEXT,
  agency TEXT
);

CREATE TABLE role (
  roleid INTEGER PRIMARY KEY,
  cid INTEGER REFERENCES cartoon (cid),
  vaid INTEGER REFERENCES voiceactor (vaid),
  charactername TEXT,
  species TEXT,
  islead BOOLEAN,
  numlines INTEGER
);

CREATE TABLE nomination (
  nomid INTEGER PRIMARY KEY,
  cid INTEGER REFERENCES cartoon (cid),
  festival TEXT,
  nomyear INTEGER,
  won BOOLEAN
);
