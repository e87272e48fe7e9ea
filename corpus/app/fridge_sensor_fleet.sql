CREATE TABLE "Customer" (
  "id" INTEGER PRIMARY KEY,
  "name" TEXT,
  "trade" TEXT,
  "contractEndsAt" DATETIME,
  "monthlyFee" DECIMAL
);
CREATE TABLE "Cabinet" (
  "id" INTEGER PRIMARY KEY,
  "customerId" INTEGER REFERENCES "Customer"("id"),
  "label" TEXT,
  "kind" TEXT,
  "minTempC" REAL,
  "maxTempC" REAL,
  "stockValue" DECIMAL,
  "gatewayOnline" BOOLEAN,
  "calibratedAt" DATETIME
);
CREATE TABLE "Sample" (
  "id" INTEGER PRIMARY KEY,
  "cabinetId" INTEGER REFERENCES "Cabinet"("id"),
  "takenAt" DATETIME,
  "tempC" REAL,
  "doorOpenSeconds" INTEGER,
  "signalDbm" INTEGER,
  "batteryMv" INTEGER
);
CREATE TABLE "Excursion" (
  "id" INTEGER PRIMARY KEY,
  "cabinetId" INTEGER REFERENCES "Cabinet"("id"),
  "cause" TEXT,
  "peakTempC" REAL,
  "durationMinutes" INTEGER,
  "stockLost" DECIMAL,
  "notifiedVia" TEXT,
  "startedAt" DATETIME,
  "signedOffAt" DATETIME
);
