CREATE TABLE Branch (
  BranchCode TEXT PRIMARY KEY,
  BranchName TEXT,
  Town TEXT,
  County TEXT,
  Tel TEXT,
  YardArea INTEGER
);

CREATE TABLE Employee (
  PayrollNo INTEGER PRIMARY KEY,
  Name TEXT,
  Post TEXT,
  BranchCode TEXT REFERENCES Branch (BranchCode),
  StartDate DATE,
  LeaveDate DATE,
  AnnualPay DECIMAL(10,2),
  ForkliftLicence BOOLEAN,
  ReportsTo INTEGER REFERENCES Employee (PayrollNo)
);

CREATE TABLE TradeAccount (
  AccountNo INTEGER PRIMARY KEY,
  AccountName TEXT,
  Trade TEXT,
  Town TEXT,
  County TEXT,
  Postcode TEXT,
  Mobile TEXT,
  Email TEXT,
  CreditLimit DECIMAL(10,2),
  Balance DECIMAL(10,2),
  OpenedDate DATE,
  CashOnly BOOLEAN
);

CREATE TABLE ProductGroup (
  GroupNo INTEGER PRIMARY KEY,
  GroupName TEXT,
  ParentGroupNo INTEGER REFERENCES ProductGroup (GroupNo)
);

CREATE TABLE StockItem (
  ItemNo INTEGER PRIMARY KEY,
  Description TEXT,
  GroupNo INTEGER REFERENCES ProductGroup (GroupNo),
  Brand TEXT,
  SoldBy TEXT,
  WeightKg REAL,
  CostPrice DECIMAL(10,2),
  TradePrice DECIMAL(10,2),
  RetailPrice DECIMAL(10,2),
  SpecialOrder BOOLEAN
);

CREATE TABLE BranchStock (
  BranchCode TEXT REFERENCES Branch (BranchCode),
  ItemNo INTEGER REFERENCES StockItem (ItemNo),
  Qty INTEGER,
  MinQty INTEGER,
  LastCounted DATE,
  PRIMARY KEY (BranchCode, ItemNo)
);

CREATE TABLE Docket (
  DocketNo INTEGER PRIMARY KEY,
  AccountNo INTEGER REFERENCES TradeAccount (AccountNo),
  PayrollNo INTEGER REFERENCES Employee (PayrollNo),
  DocketDate DATE,
  WantedDate DATE,
  DeliveredDate DATE,
  Collected BOOLEAN,
  SiteTown TEXT,
  SitePostcode TEXT,
  DeliveryCharge DECIMAL(10,2),
  CustomerRef TEXT
);

CREATE TABLE DocketLine (
  LineNo INTEGER PRIMARY KEY,
  DocketNo INTEGER REFERENCES Docket (DocketNo),
  ItemNo INTEGER REFERENCES StockItem (ItemNo),
  Qty INTEGER,
  Price DECIMAL(10,2),
  DiscPct REAL
);

CREATE TABLE Remittance (
  RemittanceNo INTEGER PRIMARY KEY,
  AccountNo INTEGER REFERENCES TradeAccount (AccountNo),
  ReceivedDate DATE,
  Amount DECIMAL(10,2),
  Method TEXT
);
