CREATE TABLE Depot (
  DepotId INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT,
  Country TEXT
);

CREATE TABLE Shipper (
  ShipperId INTEGER PRIMARY KEY,
  CompanyName TEXT,
  Sector TEXT,
  City TEXT,
  CreditDays INTEGER
);

CREATE TABLE Driver (
  DriverId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  LicenceClass TEXT,
  LicenceExpiry DATE,
  Phone TEXT,
  Agency BOOLEAN
);

CREATE TABLE Truck (
  TruckId INTEGER PRIMARY KEY,
  Registration TEXT,
  Make TEXT,
  PayloadKg REAL,
  OdometerKm REAL,
  LastService DATE
);

CREATE TABLE Consignment (
  ConsignmentNo INTEGER PRIMARY KEY,
  ShipperId INTEGER REFERENCES Shipper (ShipperId),
  DriverId INTEGER REFERENCES Driver (DriverId),
  TruckId INTEGER REFERENCES Truck (TruckId),
  OriginDepotId INTEGER REFERENCES Depot (DepotId),
  DestinationDepotId INTEGER REFERENCES Depot (DepotId),
  WeightKg REAL,
  DistanceKm REAL,
  Charge REAL,
  CollectedAt DATETIME,
  DueAt DATETIME,
  DeliveredAt DATETIME,
  Damaged BOOLEAN
);

CREATE TABLE FuelFill (
  FillId INTEGER PRIMARY KEY,
  TruckId INTEGER REFERENCES Truck (TruckId),
  FillDate DATE,
  Litres REAL,
  PricePerLitre REAL
);
