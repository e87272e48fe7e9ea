CREATE TABLE dairy (
  DairyNo INTEGER PRIMARY KEY,
  DairyName TEXT,
  Region TEXT,
  Est INTEGER,
  HerdSize INTEGER,
  Organic BOOLEAN,
  Owner TEXT
);

CREATE TABLE cheese (
  CheeseNo INTEGER PRIMARY KEY,
  CheeseName TEXT,
  DairyNo INTEGER REFERENCES dairy (DairyNo),
  Milk TEXT,
  Texture TEXT,
  AgedMonths INTEGER,
  FatPct REAL,
  PricePerKg REAL,
  Rind TEXT
);

CREATE TABLE fair (
  FairNo INTEGER PRIMARY KEY,
  FairName TEXT,
  Town TEXT,
  Yr INTEGER,
  Attendance INTEGER,
  Stalls INTEGER
);

CREATE TABLE entry (
  CheeseNo INTEGER REFERENCES cheese (CheeseNo),
  FairNo INTEGER REFERENCES fair (FairNo),
  Points INTEGER,
  Placing INTEGER,
  Award TEXT,
  PRIMARY KEY (CheeseNo, FairNo)
);
