CREATE TABLE Utility (
  UtilID INTEGER PRIMARY KEY,
  UtilName TEXT,
  HQ TEXT,
  Customers INTEGER,
  Revenue REAL,
  Founded INTEGER,
  StateOwned BOOLEAN
);

CREATE TABLE Plant (
  PlantID INTEGER PRIMARY KEY,
  PlantName TEXT,
  UtilID INTEGER REFERENCES Utility (UtilID),
  RegionID INTEGER REFERENCES Region (RegionID),
  Fuel TEXT,
  CapMW INTEGER,
  Commissioned INTEGER,
  Units INTEGER,
  CO2_kt REAL,
  Workforce INTEGER
);

CREATE TABLE Region (
  RegionID INTEGER PRIMARY KEY,
  RegionName TEXT,
  Households INTEGER,
  PeakDemand INTEGER,
  AvgTariff REAL
);

CREATE TABLE Link (
  LinkID INTEGER PRIMARY KEY,
  SrcRegion INTEGER REFERENCES Region (RegionID),
  DstRegion INTEGER REFERENCES Region (RegionID),
  KV INTEGER,
  LengthKm REAL,
  Undersea BOOLEAN
);

CREATE TABLE Outage (
  OutID INTEGER PRIMARY KEY,
  PlantID INTEGER REFERENCES Plant (PlantID),
  Began DATE,
  Hours REAL,
  Reason TEXT,
  HomesAffected INTEGER
);
