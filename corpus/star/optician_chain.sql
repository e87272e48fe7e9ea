CREATE TABLE DimDate (
  DateKey INTEGER PRIMARY KEY,
  FullDateAlternateKey DATE,
  CalYear INTEGER,
  DayName TEXT
);

CREATE TABLE DimPractice (
  PracticeKey INTEGER PRIMARY KEY,
  Practice TEXT,
  Cluster TEXT,
  TestRooms INTEGER,
  InSupermarket BOOLEAN
);

CREATE TABLE DimOptometrist (
  OptometristKey INTEGER PRIMARY KEY,
  Optometrist TEXT,
  Locum BOOLEAN,
  QualifiedYear INTEGER
);

CREATE TABLE DimFrame (
  FrameKey INTEGER PRIMARY KEY,
  ModelCode TEXT,
  Brand TEXT,
  Material TEXT,
  Designer BOOLEAN,
  TagPrice DECIMAL(12,2)
);

CREATE TABLE FactEyeExam (
  ExamKey INTEGER PRIMARY KEY,
  DateKey INTEGER REFERENCES DimDate (DateKey),
  PracticeKey INTEGER REFERENCES DimPractice (PracticeKey),
  OptometristKey INTEGER REFERENCES DimOptometrist (OptometristKey),
  PatientAgeBand TEXT,
  Funding TEXT,
  ExamResult TEXT,
  RetinalScan BOOLEAN,
  ExamFee DECIMAL(12,2),
  ChairMinutes INTEGER
);

CREATE TABLE FactDispense (
  DispenseKey INTEGER PRIMARY KEY,
  JobNumber TEXT,
  OrderDateKey INTEGER REFERENCES DimDate (DateKey),
  CollectedDateKey INTEGER REFERENCES DimDate (DateKey),
  PracticeKey INTEGER REFERENCES DimPractice (PracticeKey),
  FrameKey INTEGER REFERENCES DimFrame (FrameKey),
  LensType TEXT,
  Coating TEXT,
  FrameAmount DECIMAL(12,2),
  LensAmount DECIMAL(12,2),
  VoucherAmount DECIMAL(12,2),
  TotalCharged DECIMAL(12,2),
  LabCost DECIMAL(12,2),
  Remake BOOLEAN
);
