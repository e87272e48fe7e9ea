CREATE TABLE "Members" (
  "Permit No" TEXT,
  "Full Name" TEXT,
  "Membership" TEXT,
  "Joined" DATE,
  "Permit Expires" DATE,
  "Fee Paid (£)" REAL,
  "Key Deposit (£)" REAL,
  "Home Town" TEXT,
  "Bailiff?" TEXT
);

CREATE TABLE "Waters" (
  "Water" TEXT,
  "Type" TEXT,
  "Acres" REAL,
  "Max Depth (ft)" INTEGER,
  "Pegs" INTEGER,
  "Annual Rent (£)" REAL,
  "Landowner" TEXT,
  "Lease Ends" DATE,
  "Night Fishing?" TEXT
);

CREATE TABLE "Catch Returns" (
  "Permit No" TEXT,
  "Water" TEXT,
  "Date Fished" DATE,
  "Species" TEXT,
  "Bait" TEXT,
  "Hours Fished" REAL,
  "Fish Caught" INTEGER,
  "Fish Kept" INTEGER,
  "Total Weight (lb)" REAL,
  "Best Fish (lb)" REAL
);
