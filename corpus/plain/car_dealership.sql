CREATE TABLE Dealerships (
  DealershipID INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT,
  State TEXT,
  Phone TEXT
);

CREATE TABLE SalesStaff (
  StaffID INTEGER PRIMARY KEY,
  Name TEXT,
  Title TEXT,
  Email TEXT,
  HireDate DATE,
  Salary DECIMAL(10,2),
  CommissionPct REAL,
  DealershipID INTEGER REFERENCES Dealerships (DealershipID),
  ManagerID INTEGER REFERENCES SalesStaff (StaffID)
);

CREATE TABLE Brands (
  BrandID INTEGER PRIMARY KEY,
  Name TEXT,
  Country TEXT
);

CREATE TABLE Models (
  ModelID INTEGER PRIMARY KEY,
  Name TEXT,
  BrandID INTEGER REFERENCES Brands (BrandID),
  BodyStyle TEXT,
  Doors INTEGER,
  BasePrice DECIMAL(10,2)
);

CREATE TABLE Cars (
  CarID INTEGER PRIMARY KEY,
  VIN TEXT,
  ModelID INTEGER REFERENCES Models (ModelID),
  ModelYear INTEGER,
  Color TEXT,
  Transmission TEXT,
  Fuel TEXT,
  Mileage INTEGER,
  IsNew BOOLEAN,
  ArrivedDate DATE,
  DealerCost DECIMAL(10,2),
  StickerPrice DECIMAL(10,2)
);

CREATE TABLE Buyers (
  BuyerID INTEGER PRIMARY KEY,
  Name TEXT,
  Phone TEXT,
  Email TEXT,
  City TEXT,
  State TEXT,
  CreditScore INTEGER
);

CREATE TABLE Deals (
  DealID INTEGER PRIMARY KEY,
  CarID INTEGER REFERENCES Cars (CarID),
  BuyerID INTEGER REFERENCES Buyers (BuyerID),
  StaffID INTEGER REFERENCES SalesStaff (StaffID),
  DealDate DATE,
  HandoverDate DATE,
  SalePrice DECIMAL(10,2),
  TradeInValue DECIMAL(10,2),
  DownPayment DECIMAL(10,2),
  Lender TEXT,
  RegistrationState TEXT
);

CREATE TABLE Extras (
  ExtraID INTEGER PRIMARY KEY,
  Name TEXT,
  Price DECIMAL(10,2)
);

CREATE TABLE DealExtras (
  DealID INTEGER REFERENCES Deals (DealID),
  ExtraID INTEGER REFERENCES Extras (ExtraID),
  Qty INTEGER,
  Price DECIMAL(10,2),
  PRIMARY KEY (DealID, ExtraID)
);

CREATE TABLE TestDrives (
  DriveID INTEGER PRIMARY KEY,
  BuyerID INTEGER REFERENCES Buyers (BuyerID),
  ModelID INTEGER REFERENCES Models (ModelID),
  DriveDate DATE,
  Minutes INTEGER
);
