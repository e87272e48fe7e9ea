CREATE TABLE DateDim (
  DateId INTEGER PRIMARY KEY,
  TheDate DATE,
  TheYear INTEGER,
  TheDayName TEXT
);

CREATE TABLE ModelDim (
  ModelId INTEGER PRIMARY KEY,
  ModelName TEXT,
  Brand TEXT,
  BodyStyle TEXT,
  Powertrain TEXT,
  Horsepower INTEGER,
  Msrp INTEGER
);

CREATE TABLE DealershipDim (
  DealershipId INTEGER PRIMARY KEY,
  DealershipName TEXT,
  Metro TEXT,
  ServiceBays INTEGER,
  AcquiredDate DATE
);

CREATE TABLE BuyerDim (
  BuyerId INTEGER PRIMARY KEY,
  BuyerName TEXT,
  BuyerType TEXT,
  ZipCode TEXT,
  Mobile TEXT,
  MarketingOptIn BOOLEAN
);

CREATE TABLE EmployeeDim (
  EmployeeId INTEGER PRIMARY KEY,
  EmployeeName TEXT,
  Department TEXT,
  HireDate DATE,
  TerminationDate DATE
);

CREATE TABLE VehicleSalesFact (
  DealId INTEGER PRIMARY KEY,
  StockNumber TEXT,
  DateId INTEGER REFERENCES DateDim (DateId),
  ModelId INTEGER REFERENCES ModelDim (ModelId),
  DealershipId INTEGER REFERENCES DealershipDim (DealershipId),
  BuyerId INTEGER REFERENCES BuyerDim (BuyerId),
  SalespersonId INTEGER REFERENCES EmployeeDim (EmployeeId),
  FinanceManagerId INTEGER REFERENCES EmployeeDim (EmployeeId),
  Condition TEXT,
  DealType TEXT,
  Color TEXT,
  Odometer INTEGER,
  DaysOnLot INTEGER,
  AskingPrice INTEGER,
  SalePrice INTEGER,
  DealerCost INTEGER,
  TradeInValue INTEGER,
  Commission DECIMAL(12,2)
);

CREATE TABLE RepairOrderFact (
  RepairOrderId INTEGER PRIMARY KEY,
  DateId INTEGER REFERENCES DateDim (DateId),
  ModelId INTEGER REFERENCES ModelDim (ModelId),
  DealershipId INTEGER REFERENCES DealershipDim (DealershipId),
  BuyerId INTEGER REFERENCES BuyerDim (BuyerId),
  JobType TEXT,
  PayType TEXT,
  LaborHours REAL,
  LaborRate DECIMAL(12,2),
  PartsAmount DECIMAL(12,2)
);
