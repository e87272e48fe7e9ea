CREATE TABLE DateDimension (
  DateID INTEGER PRIMARY KEY,
  ActualDate DATE,
  YearNo INTEGER,
  FinancialYear INTEGER,
  DayOfWeek TEXT
);

CREATE TABLE WardDimension (
  WardID INTEGER PRIMARY KEY,
  Ward TEXT,
  AreaCommittee TEXT,
  Households INTEGER,
  HousingMix TEXT,
  Councillor TEXT
);

CREATE TABLE StreamDimension (
  StreamID INTEGER PRIMARY KEY,
  Stream TEXT,
  BinColour TEXT,
  IsRecycling BOOLEAN,
  GateFeePerTonne DECIMAL(12,2)
);

CREATE TABLE CrewDimension (
  CrewID INTEGER PRIMARY KEY,
  CrewName TEXT,
  Depot TEXT,
  IsAgency BOOLEAN,
  IsElectricTruck BOOLEAN
);

CREATE TABLE CollectionFact (
  RoundID INTEGER PRIMARY KEY,
  DateID INTEGER REFERENCES DateDimension (DateID),
  WardID INTEGER REFERENCES WardDimension (WardID),
  StreamID INTEGER REFERENCES StreamDimension (StreamID),
  CrewID INTEGER REFERENCES CrewDimension (CrewID),
  BinsLifted INTEGER,
  WeightKg INTEGER,
  RejectedKg INTEGER, -- contamination
  RoundMinutes INTEGER,
  DisposalCost DECIMAL(12,2),
  FinishedRound BOOLEAN
);

CREATE TABLE ResidentReportFact (
  ReportID INTEGER PRIMARY KEY,
  ReportedDateID INTEGER REFERENCES DateDimension (DateID),
  ResolvedDateID INTEGER REFERENCES DateDimension (DateID),
  WardID INTEGER REFERENCES WardDimension (WardID),
  Issue TEXT,
  ContactChannel TEXT,
  Upheld BOOLEAN
);
