CREATE TABLE Territory (
  TerritoryKey INTEGER PRIMARY KEY,
  TerritoryName TEXT,
  CountryName TEXT
);

CREATE TABLE Seller (
  SellerKey INTEGER PRIMARY KEY,
  GivenName TEXT,
  FamilyName TEXT,
  Position TEXT,
  HomeCity TEXT,
  BirthDate DATE,
  HiredDate DATE,
  BossKey INTEGER REFERENCES Seller (SellerKey)
);

CREATE TABLE Dealer (
  DealerKey INTEGER PRIMARY KEY,
  BusinessName TEXT,
  ContactPerson TEXT,
  Town TEXT,
  Telephone TEXT,
  TerritoryKey INTEGER REFERENCES Territory (TerritoryKey)
);

CREATE TABLE PartGroup (
  PartGroupKey INTEGER PRIMARY KEY,
  GroupName TEXT
);

CREATE TABLE Maker (
  MakerKey INTEGER PRIMARY KEY,
  MakerName TEXT,
  Town TEXT,
  Nation TEXT
);

CREATE TABLE Part (
  PartKey INTEGER PRIMARY KEY,
  PartName TEXT,
  PartGroupKey INTEGER REFERENCES PartGroup (PartGroupKey),
  MakerKey INTEGER REFERENCES Maker (MakerKey),
  Colour TEXT,
  WeightKg REAL,
  StdCost REAL,
  ListPrice REAL,
  OnHand INTEGER,
  OnOrder INTEGER,
  MinStock INTEGER,
  IsObsolete BOOLEAN
);

CREATE TABLE Carrier (
  CarrierKey INTEGER PRIMARY KEY,
  CarrierName TEXT,
  Telephone TEXT
);

CREATE TABLE SalesHeader (
  SalesKey INTEGER PRIMARY KEY,
  DealerKey INTEGER REFERENCES Dealer (DealerKey),
  SellerKey INTEGER REFERENCES Seller (SellerKey),
  CarrierKey INTEGER REFERENCES Carrier (CarrierKey),
  OrderedOn DATE,
  PromisedOn DATE,
  DispatchedOn DATE,
  Postage REAL,
  DeliveryTown TEXT
);

CREATE TABLE SalesLine (
  SalesKey INTEGER REFERENCES SalesHeader (SalesKey),
  PartKey INTEGER REFERENCES Part (PartKey),
  Units INTEGER,
  SoldPrice REAL,
  Rebate REAL,
  PRIMARY KEY (SalesKey, PartKey)
);
