CREATE TABLE "Sales Log" (
  "Delivery Date" DATE,
  "Sale Date" DATE,
  "Invoice" TEXT,
  "Showroom" TEXT,
  "Salesperson" TEXT,
  "Buyer" TEXT,
  "Item" TEXT,
  "Room" TEXT,
  "Colour" TEXT,
  "Units" INTEGER,
  "List Price" REAL,
  "Discount (€)" REAL,
  "Net Sale (€)" REAL,
  "COGS (€)" REAL,
  "Payment" TEXT,
  "Returned" BOOLEAN
);

CREATE TABLE "Targets" (
  "Salesperson" TEXT,
  "Line Manager" TEXT,
  "Grade" TEXT,
  "Started" DATE,
  "2026 Target (€)" INTEGER,
  "2026 Unit Target" INTEGER
);
