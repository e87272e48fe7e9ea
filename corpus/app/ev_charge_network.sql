CREATE TABLE Sites (
  SiteId INTEGER PRIMARY KEY,
  SiteName NVARCHAR(80),
  SiteType NVARCHAR(20),
  County NVARCHAR(30),
  MonthlyRent DECIMAL(9,2)
);
CREATE TABLE Chargers (
  ChargerId INTEGER PRIMARY KEY,
  SiteId INT REFERENCES Sites(SiteId),
  AssetTag NVARCHAR(12),
  MaxKw INT,
  Connector NVARCHAR(10),
  State INT,
  CommissionedOn DATE
);
CREATE TABLE Drivers (
  DriverId INTEGER PRIMARY KEY,
  DisplayName NVARCHAR(80),
  Email NVARCHAR(120),
  Tariff NVARCHAR(12),
  Balance DECIMAL(9,2),
  RegisteredAt DATETIME2
);
CREATE TABLE ChargeSessions (
  SessionId INTEGER PRIMARY KEY,
  ChargerId INT REFERENCES Chargers(ChargerId),
  DriverId INT REFERENCES Drivers(DriverId),
  PluggedInAt DATETIME2,
  ChargingMinutes INT,
  IdleMinutes INT,
  EnergyKwh DECIMAL(7,2),
  PricePerKwh DECIMAL(4,2),
  AmountCharged DECIMAL(8,2),
  StopReason NVARCHAR(20)
);
CREATE TABLE Outages (
  OutageId INTEGER PRIMARY KEY,
  ChargerId INT REFERENCES Chargers(ChargerId),
  Cause NVARCHAR(20),
  ReportedAt DATETIME2,
  RestoredAt DATETIME2,
  CalloutCost DECIMAL(8,2)
);
