CREATE TABLE "Requisitions" (
  "Req #" TEXT,
  "Requested By" TEXT,
  "Buyer" TEXT,
  "Floor" INTEGER,
  "Dept." TEXT,
  "Item" TEXT,
  "Store" TEXT,
  "Urgent?" TEXT,
  "Date Requested" DATE,
  "Date Ordered" DATE,
  "Date Arrived" DATE,
  "Qty Ordered" INTEGER,
  "Qty Received" INTEGER,
  "Price Each ($)" REAL,
  "Delivery Charge ($)" REAL
);
