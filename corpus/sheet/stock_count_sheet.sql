CREATE TABLE stock (
  "SKU" TEXT PRIMARY KEY,
  "Description" TEXT,
  "Category" TEXT,
  "Supplier" TEXT,
  "Aisle" TEXT,
  "System Qty" INTEGER,
  "Counted Qty" INTEGER,
  "Reorder Level" INTEGER,
  "On Order" INTEGER,
  "Cost Each" REAL,
  "Retail Price" REAL,
  "Lead Time (days)" INTEGER,
  "Last Sold" DATE,
  "Last Received" DATE,
  "Counted By" TEXT,
  "Discontinued" TEXT
);
