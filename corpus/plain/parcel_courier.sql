CREATE TABLE Shipper (
  shipperId INTEGER PRIMARY KEY,
  shipperName TEXT,
  contactName TEXT,
  city TEXT,
  country TEXT,
  phone TEXT,
  industry TEXT,
  accountOpened DATE,
  discountRate REAL
);

CREATE TABLE Hub (
  hubId INTEGER PRIMARY KEY,
  hubName TEXT,
  city TEXT,
  country TEXT,
  capacity INTEGER
);

CREATE TABLE Driver (
  driverId INTEGER PRIMARY KEY,
  firstName TEXT,
  lastName TEXT,
  phone TEXT,
  homeCity TEXT,
  hireDate DATE,
  birthDate DATE,
  dayRate DECIMAL(10,2),
  isContractor BOOLEAN,
  hubId INTEGER REFERENCES Hub (hubId),
  supervisorId INTEGER REFERENCES Driver (driverId)
);

CREATE TABLE Service (
  serviceId INTEGER PRIMARY KEY,
  serviceName TEXT,
  basePrice DECIMAL(10,2),
  pricePerKg DECIMAL(10,2),
  targetDays INTEGER
);

CREATE TABLE Parcel (
  parcelId INTEGER PRIMARY KEY,
  trackingCode TEXT,
  shipperId INTEGER REFERENCES Shipper (shipperId),
  serviceId INTEGER REFERENCES Service (serviceId),
  driverId INTEGER REFERENCES Driver (driverId),
  recipientName TEXT,
  destCity TEXT,
  destCountry TEXT,
  weightKg REAL,
  declaredValue DECIMAL(10,2),
  price DECIMAL(10,2),
  isFragile BOOLEAN,
  bookedDate DATE,
  collectedDate DATE,
  promisedDate DATE,
  deliveredDate DATE,
  status TEXT
);

CREATE TABLE DeliveryAttempt (
  attemptId INTEGER PRIMARY KEY,
  parcelId INTEGER REFERENCES Parcel (parcelId),
  attemptTime DATETIME,
  outcome TEXT
);

CREATE TABLE Claim (
  claimId INTEGER PRIMARY KEY,
  parcelId INTEGER REFERENCES Parcel (parcelId),
  filedDate DATE,
  settledDate DATE,
  claimType TEXT,
  amountClaimed DECIMAL(10,2),
  amountPaid DECIMAL(10,2)
);
