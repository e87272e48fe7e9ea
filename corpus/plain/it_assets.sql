CREATE TABLE site (
  siteCode TEXT PRIMARY KEY,
  siteName TEXT,
  country TEXT
);

CREATE TABLE person (
  personId INTEGER PRIMARY KEY,
  displayName TEXT,
  upn TEXT,
  department TEXT,
  siteCode TEXT REFERENCES site (siteCode),
  leftOn DATE
);

CREATE TABLE deviceModel (
  modelId INTEGER PRIMARY KEY,
  modelName TEXT,
  vendor TEXT,
  category TEXT
);

CREATE TABLE device (
  assetTag TEXT PRIMARY KEY,
  modelId INTEGER REFERENCES deviceModel (modelId),
  assignedTo INTEGER REFERENCES person (personId),
  serialNo TEXT,
  purchasedOn DATE,
  warrantyEnds DATE,
  purchaseCost REAL,
  os TEXT,
  ramGb INTEGER,
  encrypted BOOLEAN,
  lastSeen DATETIME
);

CREATE TABLE software (
  softwareId INTEGER PRIMARY KEY,
  productName TEXT,
  publisher TEXT,
  costPerSeat REAL,
  seatsOwned INTEGER,
  renewsOn DATE
);

CREATE TABLE install (
  assetTag TEXT REFERENCES device (assetTag),
  softwareId INTEGER REFERENCES software (softwareId),
  version TEXT,
  installedOn DATE,
  PRIMARY KEY (assetTag, softwareId)
);
