CREATE TABLE Homeowner (
  Id INTEGER PRIMARY KEY,
  FullName TEXT,
  Phone TEXT,
  Email TEXT,
  City TEXT,
  State TEXT,
  LeadSource TEXT,
  CreatedOn DATE
);

CREATE TABLE StaffMember (
  Id INTEGER PRIMARY KEY,
  FullName TEXT,
  Position TEXT,
  City TEXT,
  Phone TEXT,
  HiredOn DATE,
  BornOn DATE,
  Salary DECIMAL(10,2),
  IsElectrician BOOLEAN,
  ManagerId INTEGER REFERENCES StaffMember (Id)
);

CREATE TABLE Proposal (
  Id INTEGER PRIMARY KEY,
  HomeownerId INTEGER REFERENCES Homeowner (Id),
  StaffMemberId INTEGER REFERENCES StaffMember (Id),
  SentOn DATE,
  ExpiresOn DATE,
  AcceptedOn DATE,
  SystemKw REAL,
  QuotedTotal DECIMAL(10,2),
  RoofType TEXT,
  SiteCity TEXT,
  SiteState TEXT,
  NeedsBattery BOOLEAN
);

CREATE TABLE Wholesaler (
  Id INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT,
  Country TEXT,
  Phone TEXT,
  LeadTimeDays INTEGER
);

CREATE TABLE Component (
  Id INTEGER PRIMARY KEY,
  Name TEXT,
  WholesalerId INTEGER REFERENCES Wholesaler (Id),
  Kind TEXT,
  Watts INTEGER,
  WarrantyYears INTEGER,
  UnitCost DECIMAL(10,2),
  ListPrice DECIMAL(10,2),
  InStock INTEGER,
  OnOrder INTEGER
);

CREATE TABLE ProposalLine (
  Id INTEGER PRIMARY KEY,
  ProposalId INTEGER REFERENCES Proposal (Id),
  ComponentId INTEGER REFERENCES Component (Id),
  Quantity INTEGER,
  UnitPrice DECIMAL(10,2),
  Discount REAL
);

CREATE TABLE Crew (
  Id INTEGER PRIMARY KEY,
  Name TEXT,
  BaseCity TEXT
);

CREATE TABLE Installation (
  Id INTEGER PRIMARY KEY,
  ProposalId INTEGER REFERENCES Proposal (Id),
  CrewId INTEGER REFERENCES Crew (Id),
  PermitOn DATE,
  PlannedOn DATE,
  CompletedOn DATE,
  LaborHours REAL,
  PassedInspection BOOLEAN
);

CREATE TABLE StagePayment (
  Id INTEGER PRIMARY KEY,
  ProposalId INTEGER REFERENCES Proposal (Id),
  Stage TEXT,
  DueOn DATE,
  PaidOn DATE,
  Amount DECIMAL(10,2)
);
