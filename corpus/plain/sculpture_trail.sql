CREATE TABLE sculptors (
  sculptorID INTEGER PRIMARY KEY,
  fname TEXT,
  lname TEXT,
  birthYear INTEGER,
  deathYear INTEGER,
  homeland TEXT,
  movement TEXT
);

CREATE TABLE parks (
  parkID INTEGER PRIMARY KEY,
  parkName TEXT,
  borough TEXT,
  hectares REAL,
  yearOpened INTEGER,
  entryFee REAL
);

CREATE TABLE works (
  workID INTEGER PRIMARY KEY,
  title TEXT,
  sculptorID INTEGER REFERENCES sculptors (sculptorID),
  parkID INTEGER REFERENCES parks (parkID),
  medium TEXT,
  heightCm INTEGER,
  weightKg INTEGER,
  yearMade INTEGER,
  insuredFor INTEGER
);

CREATE TABLE restorations (
  restID INTEGER PRIMARY KEY,
  workID INTEGER REFERENCES works (workID),
  firm TEXT,
  finishedOn DATE,
  bill REAL,
  daysClosed INTEGER
);
