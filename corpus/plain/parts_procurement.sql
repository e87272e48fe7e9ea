CREATE TABLE Suppliers (
  SupplierCode TEXT PRIMARY KEY,
  SupplierName TEXT,
  ContactName TEXT,
  City TEXT,
  Country TEXT,
  Rating INTEGER,
  Preferred BOOLEAN
);

CREATE TABLE Buyers (
  BuyerId INTEGER PRIMARY KEY,
  BuyerName TEXT,
  Department TEXT,
  SpendLimit REAL
);

CREATE TABLE Commodities (
  CommodityId INTEGER PRIMARY KEY,
  CommodityName TEXT
);

CREATE TABLE Items (
  ItemId INTEGER PRIMARY KEY,
  ItemName TEXT,
  CommodityId INTEGER REFERENCES Commodities (CommodityId),
  CatalogPrice REAL,
  Unit TEXT
);

CREATE TABLE "Purchase Orders" (
  PONumber INTEGER PRIMARY KEY,
  SupplierCode TEXT REFERENCES Suppliers (SupplierCode),
  RaisedBy INTEGER REFERENCES Buyers (BuyerId),
  ApprovedBy INTEGER REFERENCES Buyers (BuyerId),
  RaisedDate DATE,
  ExpectedDate DATE,
  ReceivedDate DATE,
  Status TEXT,
  ShippingCost REAL
);

CREATE TABLE "PO Lines" (
  PONumber INTEGER REFERENCES "Purchase Orders" (PONumber),
  LineNo INTEGER,
  ItemId INTEGER REFERENCES Items (ItemId),
  QtyOrdered INTEGER,
  QtyReceived INTEGER,
  UnitCost REAL,
  PRIMARY KEY (PONumber, LineNo)
);
