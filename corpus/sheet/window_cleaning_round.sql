CREATE TABLE "Round Book" (
  "Job Ref" TEXT,
  "Date Cleaned" DATE,
  "Customer" TEXT,
  "Street" TEXT,
  "Village" TEXT,
  "Property Type" TEXT,
  "Service" TEXT,
  "Cleaner" TEXT,
  "# Panes" INTEGER,
  "Time on Site (mins)" INTEGER,
  "Price (£)" REAL,
  "Tip (£)" REAL,
  "Paid On" DATE,
  "Paid By" TEXT,
  "Ladder Needed?" TEXT,
  "Complaint" TEXT
);
