CREATE TABLE DimLandingDate (
  DateKey INTEGER PRIMARY KEY,
  LandingDate DATE,
  QuotaYear INTEGER
);

CREATE TABLE DimVessel (
  VesselKey INTEGER PRIMARY KEY,
  VesselName TEXT,
  Skipper TEXT,
  Gear TEXT,
  LengthM REAL,
  BuiltYear INTEGER
);

CREATE TABLE DimFish (
  FishKey INTEGER PRIMARY KEY,
  FishName TEXT,
  StockGroup TEXT,
  Certified BOOLEAN
);

CREATE TABLE DimGround (
  GroundKey INTEGER PRIMARY KEY,
  GroundName TEXT,
  Offshore BOOLEAN
);

CREATE TABLE FactCatch (
  CatchKey INTEGER PRIMARY KEY,
  TripNumber INTEGER,
  DateKey INTEGER REFERENCES DimLandingDate (DateKey),
  VesselKey INTEGER REFERENCES DimVessel (VesselKey),
  FishKey INTEGER REFERENCES DimFish (FishKey),
  GroundKey INTEGER REFERENCES DimGround (GroundKey),
  LandedKg INTEGER,
  DiscardKg INTEGER,
  SizeGrade INTEGER,
  PricePerKg REAL,
  GrossValue DECIMAL(12,2)
);

CREATE TABLE FactQuotaSwap (
  SwapKey INTEGER PRIMARY KEY,
  DateKey INTEGER REFERENCES DimLandingDate (DateKey),
  FishKey INTEGER REFERENCES DimFish (FishKey),
  FromVesselKey INTEGER REFERENCES DimVessel (VesselKey),
  ToVesselKey INTEGER REFERENCES DimVessel (VesselKey),
  SwapKg INTEGER,
  LeasePrice DECIMAL(12,2),
  Approved BOOLEAN
);
