CREATE TABLE "Design" ("id" INTEGER PRIMARY KEY, "title" TEXT, "occasion" TEXT);
CREATE TABLE "Person" ("id" INTEGER PRIMARY KEY, "fullName" TEXT, "email" TEXT, "city" TEXT, "isCorporate" BOOLEAN);
CREATE TABLE "Outlet" ("id" INTEGER PRIMARY KEY, "name" TEXT, "kind" TEXT);
CREATE TABLE "GiftCard" ("id" INTEGER PRIMARY KEY, "designId" INTEGER REFERENCES "Design"("id"), "purchaserId" INTEGER REFERENCES "Person"("id"), "recipientId" INTEGER REFERENCES "Person"("id"), "serial" TEXT, "medium" TEXT, "faceValueCents" INTEGER, "pricePaidCents" INTEGER, "balanceCents" INTEGER, "message" TEXT, "frozen" BOOLEAN, "soldAt" DATETIME, "activatedAt" DATETIME, "expiresAt" DATETIME);
CREATE TABLE "Redemption" ("id" INTEGER PRIMARY KEY, "giftCardId" INTEGER REFERENCES "GiftCard"("id"), "outletId" INTEGER REFERENCES "Outlet"("id"), "redeemedCents" INTEGER, "basketCents" INTEGER, "redeemedAt" DATETIME);
CREATE TABLE "TopUp" ("id" INTEGER PRIMARY KEY, "giftCardId" INTEGER REFERENCES "GiftCard"("id"), "amountCents" INTEGER, "channel" TEXT, "createdAt" DATETIME);
