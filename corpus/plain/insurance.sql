CREATE TABLE Broker (
  BrokerNo INTEGER PRIMARY KEY,
  BrokerName TEXT,
  City TEXT,
  CommissionRate REAL
);

CREATE TABLE Policyholder (
  HolderNo INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  BirthDate DATE,
  Occupation TEXT,
  City TEXT,
  State TEXT
);

CREATE TABLE CoverType (
  CoverCode TEXT PRIMARY KEY,
  CoverName TEXT
);

CREATE TABLE Policy (
  PolicyNo INTEGER PRIMARY KEY,
  HolderNo INTEGER REFERENCES Policyholder (HolderNo),
  BrokerNo INTEGER REFERENCES Broker (BrokerNo),
  CoverCode TEXT REFERENCES CoverType (CoverCode),
  InceptionDate DATE,
  RenewalDate DATE,
  AnnualPremium REAL,
  SumInsured REAL,
  Excess REAL,
  AutoRenew BOOLEAN,
  Status TEXT
);

CREATE TABLE Adjuster (
  AdjusterNo INTEGER PRIMARY KEY,
  AdjusterName TEXT,
  Region TEXT
);

CREATE TABLE Claim (
  ClaimNo INTEGER PRIMARY KEY,
  PolicyNo INTEGER REFERENCES Policy (PolicyNo),
  AdjusterNo INTEGER REFERENCES Adjuster (AdjusterNo),
  LossDate DATE,
  ReportedDate DATE,
  SettledDate DATE,
  Cause TEXT,
  AmountClaimed REAL,
  AmountPaid REAL,
  Status TEXT,
  FraudFlag BOOLEAN
);
