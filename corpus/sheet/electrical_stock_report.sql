CREATE TABLE "Stock Report" (
  "SKU" TEXT,
  "Description" TEXT,
  "Product Group" TEXT,
  "Brand" TEXT,
  "Supplier" TEXT,
  "Warehouse" TEXT,
  "On Hand" INTEGER,
  "Allocated" INTEGER,
  "On Order" INTEGER,
  "Reorder Level" INTEGER,
  "Cost Price" REAL,
  "Sell Price" REAL,
  "Unit Weight (kg)" REAL,
  "Last Received" DATE,
  "Last Sold" DATE,
  "Discontinued" TEXT
);
