CREATE TABLE "Gifts" (
  "Receipt No." TEXT,
  "Donor Name" TEXT,
  "Donor Type" TEXT,
  "Town" TEXT,
  "Appeal" TEXT,
  "Designation" TEXT,
  "Method" TEXT,
  "Solicited By" TEXT,
  "In Memory Of" TEXT,
  "Date Received" DATE,
  "Date Banked" DATE,
  "Date Thanked" DATE,
  "Gift Amount" REAL,
  "Employer Match" REAL,
  "Processing Fee" REAL,
  "Recurring?" TEXT
);
