CREATE TABLE "Account" (
  "id" INTEGER PRIMARY KEY,
  "ownerName" TEXT,
  "email" TEXT,
  "tier" TEXT,
  "createdAt" DATETIME
);
CREATE TABLE "Home" (
  "id" INTEGER PRIMARY KEY,
  "accountId" INTEGER REFERENCES "Account"("id"),
  "address" TEXT,
  "city" TEXT,
  "floorAreaSqft" INTEGER,
  "heatingType" TEXT
);
CREATE TABLE "Device" (
  "id" INTEGER PRIMARY KEY,
  "homeId" INTEGER REFERENCES "Home"("id"),
  "serialNumber" TEXT,
  "model" TEXT,
  "firmware" TEXT,
  "batteryPct" INTEGER,
  "isOnline" BOOLEAN,
  "installedAt" DATETIME,
  "lastSeenAt" DATETIME,
  "warrantyEndsOn" DATE
);
CREATE TABLE "Reading" (
  "id" INTEGER PRIMARY KEY,
  "deviceId" INTEGER REFERENCES "Device"("id"),
  "recordedAt" DATETIME,
  "tempF" REAL,
  "setpointF" REAL,
  "humidity" INTEGER,
  "mode" TEXT,
  "energyKwh" REAL,
  "runtimeSeconds" INTEGER
);
CREATE TABLE "Alert" (
  "id" INTEGER PRIMARY KEY,
  "deviceId" INTEGER REFERENCES "Device"("id"),
  "type" TEXT,
  "severity" TEXT,
  "raisedAt" DATETIME,
  "acknowledgedAt" DATETIME
);
