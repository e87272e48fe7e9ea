CREATE TABLE "Rooms" (
  "Room" TEXT,
  "Floor" TEXT,
  "Length (m)" REAL,
  "Width (m)" REAL,
  "Budget (£)" REAL,
  "Stage" TEXT,
  "Target Date" DATE,
  "Priority" TEXT
);

CREATE TABLE "Jobs" (
  "Job Ref" TEXT,
  "Room" TEXT,
  "Trade" TEXT,
  "Contractor" TEXT,
  "Quoted On" DATE,
  "Start Date" DATE,
  "Finish Date" DATE,
  "Quote (£)" REAL,
  "Invoiced (£)" REAL,
  "Paid So Far (£)" REAL,
  "Guaranteed?" TEXT
);

CREATE TABLE "Materials" (
  "Item" TEXT,
  "Room" TEXT,
  "Store" TEXT,
  "Bought On" DATE,
  "Qty Bought" INTEGER,
  "Qty Used" INTEGER,
  "Unit Price (£)" REAL,
  "Paid By" TEXT,
  "Receipt Kept?" TEXT
);
