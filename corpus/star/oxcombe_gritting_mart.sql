CREATE TABLE Calendar (DateId INTEGER PRIMARY KEY, CalendarDate DATE, CalendarYear INTEGER, IsWeekend BOOLEAN);
CREATE TABLE DimRoute (RouteId INTEGER PRIMARY KEY, RouteName TEXT, Priority TEXT, Depot TEXT, Terrain TEXT);
CREATE TABLE DimGritter (GritterId INTEGER PRIMARY KEY, GritterName TEXT, Make TEXT, HopperTonnes REAL, PurchasedDate DATE, HasPlough BOOLEAN);
CREATE TABLE DimDriver (DriverId INTEGER PRIMARY KEY, DriverName TEXT, Employer TEXT);
CREATE TABLE FactGrittingRun (
  RunId INTEGER PRIMARY KEY,
  DateId INTEGER REFERENCES Calendar (DateId),
  RouteId INTEGER REFERENCES DimRoute (RouteId),
  GritterId INTEGER REFERENCES DimGritter (GritterId),
  DriverId INTEGER REFERENCES DimDriver (DriverId),
  Reason TEXT,
  RoadTempC REAL,
  KmDriven REAL,
  KmTreated REAL,
  SaltTonnes REAL,
  FuelLitres REAL,
  TargetMinutes INTEGER,
  ActualMinutes INTEGER,
  RunCost DECIMAL(9,2)
);
CREATE TABLE FactIceComplaint (
  ComplaintId INTEGER PRIMARY KEY,
  DateId INTEGER REFERENCES Calendar (DateId),
  RouteId INTEGER REFERENCES DimRoute (RouteId),
  Source TEXT,
  IsUpheld BOOLEAN,
  CompensationPaid DECIMAL(9,2)
);
