CREATE TABLE "Shipments" (
  "BOL #" TEXT,
  "Consignee" TEXT,
  "Carrier" TEXT,
  "Origin" TEXT,
  "Destination" TEXT,
  "Mode" TEXT,
  "Booked" DATE,
  "Picked Up" DATE,
  "Promised" DATE,
  "Delivered" DATE,
  "Pallets" INTEGER,
  "Weight (lb)" INTEGER,
  "Miles" INTEGER,
  "Quoted ($)" REAL,
  "Billed ($)" REAL,
  "Damaged Pallets" INTEGER
);

CREATE TABLE "Claims" (
  "Claim Ref" TEXT,
  "Carrier" TEXT,
  "Reason" TEXT,
  "Filed" DATE,
  "Settled" DATE,
  "Claimed ($)" REAL,
  "Recovered ($)" REAL,
  "Handler" TEXT
);
