CREATE TABLE "Client" ("id" INTEGER PRIMARY KEY, "businessName" TEXT, "sector" TEXT, "plan" TEXT, "signedUpAt" TIMESTAMP, "churnedAt" TIMESTAMP);
CREATE TABLE "Rider" ("id" INTEGER PRIMARY KEY, "firstName" TEXT, "lastName" TEXT, "hub" TEXT, "contract" TEXT, "startedOn" DATE);
CREATE TABLE "Zone" ("id" INTEGER PRIMARY KEY, "name" TEXT, "isCentral" BOOLEAN);
CREATE TABLE "Delivery" (
  "id" INTEGER PRIMARY KEY,
  "clientId" INTEGER REFERENCES "Client" ("id"),
  "riderId" INTEGER REFERENCES "Rider" ("id"),
  "pickupZoneId" INTEGER REFERENCES "Zone" ("id"),
  "dropoffZoneId" INTEGER REFERENCES "Zone" ("id"),
  "service" TEXT,
  "orderedAt" TIMESTAMP,
  "promisedBy" TIMESTAMP,
  "deliveredAt" TIMESTAMP,
  "parcels" INTEGER,
  "weightKg" REAL,
  "distanceKm" REAL,
  "fee" DECIMAL(7,2),
  "riderPay" DECIMAL(7,2),
  "isDamaged" BOOLEAN
);
CREATE TABLE "Shift" ("id" INTEGER PRIMARY KEY, "riderId" INTEGER REFERENCES "Rider" ("id"), "workedOn" DATE, "hours" REAL, "punctures" INTEGER, "batterySwaps" INTEGER);
