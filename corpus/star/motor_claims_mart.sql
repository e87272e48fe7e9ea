CREATE TABLE DimDate (
  DateKey INTEGER PRIMARY KEY,
  CalendarDate DATE,
  CalendarYear INTEGER,
  WeekdayName TEXT
);

CREATE TABLE DimPolicyholder (
  PolicyholderKey INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  BirthDate DATE,
  LicenceDate DATE,
  County TEXT,
  Occupation TEXT,
  NoClaimsYears INTEGER
);

CREATE TABLE DimVehicle (
  VehicleKey INTEGER PRIMARY KEY,
  Registration TEXT,
  Make TEXT,
  BodyType TEXT,
  FuelType TEXT,
  ModelYear INTEGER,
  InsuredValue DECIMAL(12,2)
);

CREATE TABLE DimHandler (
  HandlerKey INTEGER PRIMARY KEY,
  HandlerName TEXT,
  Team TEXT,
  StartDate DATE
);

CREATE TABLE DimBroker (
  BrokerKey INTEGER PRIMARY KEY,
  BrokerName TEXT,
  Channel TEXT
);

CREATE TABLE FactClaim (
  ClaimKey INTEGER PRIMARY KEY,
  ClaimNumber TEXT,
  SettledDateKey INTEGER REFERENCES DimDate (DateKey),
  LossDateKey INTEGER REFERENCES DimDate (DateKey),
  PolicyholderKey INTEGER REFERENCES DimPolicyholder (PolicyholderKey),
  VehicleKey INTEGER REFERENCES DimVehicle (VehicleKey),
  HandlerKey INTEGER REFERENCES DimHandler (HandlerKey),
  ApproverKey INTEGER REFERENCES DimHandler (HandlerKey),
  BrokerKey INTEGER REFERENCES DimBroker (BrokerKey),
  Cause TEXT,
  StatusCode CHAR(1),
  AtFault BOOLEAN,
  ClaimedAmount DECIMAL(12,2),
  PaidAmount DECIMAL(12,2),
  RecoveredAmount DECIMAL(12,2),
  ExcessAmount DECIMAL(12,2)
);

CREATE TABLE FactPremium (
  PremiumKey INTEGER PRIMARY KEY,
  DateKey INTEGER REFERENCES DimDate (DateKey),
  PolicyholderKey INTEGER REFERENCES DimPolicyholder (PolicyholderKey),
  BrokerKey INTEGER REFERENCES DimBroker (BrokerKey),
  CoverType TEXT,
  IsRenewal BOOLEAN,
  WrittenPremium DECIMAL(12,2),
  CommissionAmount DECIMAL(12,2),
  TaxAmount DECIMAL(12,2)
);
