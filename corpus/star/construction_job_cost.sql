CREATE TABLE DimDate (
  DateKey INTEGER PRIMARY KEY,
  Date DATE,
  Year INTEGER,
  Quarter TEXT
);

CREATE TABLE DimProject (
  ProjectKey INTEGER PRIMARY KEY,
  ProjectName TEXT,
  Market TEXT,
  ProjectManager TEXT,
  ContractType TEXT,
  ContractValue INTEGER,
  StartDate DATE,
  PlannedFinish DATE,
  Phase TEXT,
  GrossSqFt INTEGER
);

CREATE TABLE DimCostCode (
  CostCodeKey INTEGER PRIMARY KEY,
  CostCode TEXT,
  WorkDescription TEXT
);

CREATE TABLE DimSupplier (
  SupplierKey INTEGER PRIMARY KEY,
  SupplierName TEXT,
  MinorityOwned BOOLEAN,
  UnionShop BOOLEAN,
  SafetyRating REAL
);

CREATE TABLE FactCost (
  CostKey INTEGER PRIMARY KEY,
  DateKey INTEGER REFERENCES DimDate (DateKey),
  ProjectKey INTEGER REFERENCES DimProject (ProjectKey),
  CostCodeKey INTEGER REFERENCES DimCostCode (CostCodeKey),
  SupplierKey INTEGER REFERENCES DimSupplier (SupplierKey),
  CostType TEXT,
  LaborHours REAL,
  CostAmount DECIMAL(12,2),
  RetainageHeld DECIMAL(12,2),
  IsRework BOOLEAN
);

CREATE TABLE FactChangeOrder (
  ChangeOrderKey INTEGER PRIMARY KEY,
  ProjectKey INTEGER REFERENCES DimProject (ProjectKey),
  CostCodeKey INTEGER REFERENCES DimCostCode (CostCodeKey),
  SubmittedDateKey INTEGER REFERENCES DimDate (DateKey),
  Status TEXT,
  DecidedDateKey INTEGER REFERENCES DimDate (DateKey),
  Reason TEXT,
  ChangeAmount DECIMAL(12,2),
  AddedDays INTEGER
);
