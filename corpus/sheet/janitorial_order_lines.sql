CREATE TABLE "Order Lines" (
  "Order No" TEXT,
  "Customer" TEXT,
  "Region" TEXT,
  "Sales Rep" TEXT,
  "Packed By" TEXT,
  "Product" TEXT,
  "Category" TEXT,
  "Order Date" DATE,
  "Ship Date" DATE,
  "Paid Date" DATE,
  "Qty" INTEGER,
  "Unit Price ($)" REAL,
  "Unit Cost ($)" REAL,
  "Freight ($)" REAL,
  "Channel" TEXT
);
