CREATE TABLE stall_sales (
  "Receipt No" TEXT,
  "Sale Date" DATE,
  "Market" TEXT,
  "Seller" TEXT,
  "Item" TEXT,
  "Jar Size" TEXT,
  "Qty" INTEGER,
  "Unit Price (£)" REAL,
  "Discount (£)" REAL,
  "Line Total (£)" REAL,
  "Paid By" TEXT,
  "Weather" TEXT,
  "Refunded?" TEXT
);
