CREATE TABLE Ward (
  WardNo INTEGER PRIMARY KEY,
  WardName TEXT,
  Electorate INTEGER,
  Area REAL,
  County TEXT
);

CREATE TABLE Party (
  PartyCode TEXT PRIMARY KEY,
  PartyName TEXT,
  Leader TEXT,
  YearFounded INTEGER,
  Members INTEGER,
  Colour TEXT
);

CREATE TABLE Candidate (
  CandID INTEGER PRIMARY KEY,
  Forename TEXT,
  Surname TEXT,
  Age INTEGER,
  Gender TEXT,
  Occupation TEXT,
  PartyCode TEXT REFERENCES Party (PartyCode),
  Incumbent BOOLEAN
);

CREATE TABLE Result (
  CandID INTEGER REFERENCES Candidate (CandID),
  WardNo INTEGER REFERENCES Ward (WardNo),
  Votes INTEGER,
  Pct REAL,
  Spent REAL,
  Elected BOOLEAN,
  PRIMARY KEY (CandID, WardNo)
);

CREATE TABLE PollingPlace (
  PlaceID INTEGER PRIMARY KEY,
  Address TEXT,
  WardNo INTEGER REFERENCES Ward (WardNo),
  Booths INTEGER,
  StepFree BOOLEAN
);
