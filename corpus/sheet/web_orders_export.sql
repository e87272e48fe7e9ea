CREATE TABLE orders_export (
  "Name" TEXT, -- order number, repeated on each line
  "Email" TEXT,
  "Created at" DATETIME,
  "Financial Status" TEXT,
  "Fulfillment Status" TEXT,
  "Fulfilled at" DATETIME,
  "Lineitem name" TEXT,
  "Lineitem quantity" INTEGER,
  "Lineitem price" REAL,
  "Discount Code" TEXT,
  "Discount Amount" REAL,
  "Shipping Method" TEXT,
  "Shipping City" TEXT,
  "Shipping Province" TEXT,
  "Source" TEXT,
  "Risk Level" TEXT,
  "Accepts Marketing" TEXT,
  "Notes" TEXT
);
