CREATE TABLE "Customer" ("id" INTEGER PRIMARY KEY, "name" TEXT, "kind" TEXT, "phone" TEXT, "county" TEXT, "onCreditHold" BOOLEAN);
CREATE TABLE "Employee" ("id" INTEGER PRIMARY KEY, "name" TEXT, "depot" TEXT, "startedOn" DATE);
CREATE TABLE "Product" ("id" INTEGER PRIMARY KEY, "name" TEXT, "range" TEXT, "unitsOwned" INTEGER, "unitsInRepair" INTEGER, "weightKg" REAL, "replacementCost" DECIMAL);
CREATE TABLE "Hire" ("id" INTEGER PRIMARY KEY, "number" TEXT, "customerId" INTEGER REFERENCES "Customer"("id"), "salesRepId" INTEGER REFERENCES "Employee"("id"), "crewLeadId" INTEGER REFERENCES "Employee"("id"), "occasion" TEXT, "stage" TEXT, "quotedOn" DATE, "eventDate" DATE, "collectedOn" DATE, "guestCount" INTEGER, "distanceMiles" INTEGER, "deliveryCharge" DECIMAL, "damageDeposit" DECIMAL);
CREATE TABLE "HireLine" ("id" INTEGER PRIMARY KEY, "hireId" INTEGER REFERENCES "Hire"("id"), "productId" INTEGER REFERENCES "Product"("id"), "quantity" INTEGER, "unitRate" DECIMAL, "quantityBroken" INTEGER, "quantityMissing" INTEGER);
CREATE TABLE "Receipt" ("id" INTEGER PRIMARY KEY, "hireId" INTEGER REFERENCES "Hire"("id"), "amount" DECIMAL, "method" TEXT, "receivedAt" DATETIME);
