CREATE TABLE "PO Tracker" (
  "PO #" TEXT,
  "Raised On" DATE,
  "Requester" TEXT,
  "Approver" TEXT,
  "Dept" TEXT,
  "Supplier" TEXT,
  "Item" TEXT,
  "Qty Ordered" INTEGER,
  "Unit Cost" REAL,
  "PO Value" REAL,
  "Promised Date" DATE,
  "Received Date" DATE,
  "Qty Received" INTEGER,
  "Invoiced Amt" REAL,
  "On Contract?" TEXT,
  "Priority" TEXT
);
