CREATE TABLE SalesUser (
  UserID INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Region TEXT,
  Quota REAL,
  ManagerID INTEGER REFERENCES SalesUser (UserID)
);

CREATE TABLE Account (
  AccountID INTEGER PRIMARY KEY,
  AccountName TEXT,
  Industry TEXT,
  BillingCity TEXT,
  BillingCountry TEXT,
  AnnualRevenue REAL,
  NumEmployees INTEGER,
  Website TEXT,
  OwnerID INTEGER REFERENCES SalesUser (UserID),
  ParentAccountID INTEGER REFERENCES Account (AccountID)
);

CREATE TABLE Contact (
  ContactID INTEGER PRIMARY KEY,
  AccountID INTEGER REFERENCES Account (AccountID),
  FirstName TEXT,
  LastName TEXT,
  JobTitle TEXT,
  Email TEXT,
  Mobile TEXT,
  City TEXT,
  DoNotCall BOOLEAN
);

CREATE TABLE Opportunity (
  OpportunityID INTEGER PRIMARY KEY,
  OpportunityName TEXT,
  AccountID INTEGER REFERENCES Account (AccountID),
  Stage TEXT,
  Amount REAL,
  Probability REAL,
  CreatedDate DATE,
  CloseDate DATE,
  LeadSource TEXT
);

CREATE TABLE Activity (
  ActivityID INTEGER PRIMARY KEY,
  OpportunityID INTEGER REFERENCES Opportunity (OpportunityID),
  ActivityType TEXT,
  ActivityDate DATE,
  DurationMin INTEGER,
  Completed BOOLEAN
);
