CREATE TABLE "Asset Schedule" (
  "Asset No." TEXT PRIMARY KEY,
  "Asset Description" TEXT,
  "Class" TEXT,
  "Location" TEXT,
  "Custodian" TEXT,
  "Vendor" TEXT,
  "Acquired" DATE,
  "Useful Life (yrs)" INTEGER,
  "Method" TEXT,
  "Cost" REAL,
  "Accum. Depn" REAL,
  "NBV" REAL, -- net book value
  "Leased" TEXT,
  "Last Verified" DATE,
  "Disposal Date" DATE,
  "Proceeds" REAL
);
