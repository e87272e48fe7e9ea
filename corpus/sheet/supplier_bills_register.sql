CREATE TABLE "AP Register" (
  "Vendor" TEXT,
  "Bill Ref" TEXT,
  "PO Ref" TEXT,
  "GL Account" TEXT,
  "Entity" TEXT,
  "Entered By" TEXT,
  "Approved By" TEXT,
  "Bill Date" DATE,
  "Terms (days)" INTEGER,
  "Due Date" DATE,
  "Date Paid" DATE,
  "Net" REAL,
  "VAT" REAL,
  "Gross" REAL,
  "Amount Paid" REAL,
  "In Dispute" TEXT
);
