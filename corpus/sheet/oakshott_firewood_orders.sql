CREATE TABLE "Customers" (
  "Account Code" TEXT,
  "Customer Name" TEXT,
  "Village" TEXT,
  "Type" TEXT,
  "Miles from Yard" REAL,
  "Customer Since" DATE,
  "Heard Via" TEXT,
  "Phone" TEXT,
  "Wants Stacking?" TEXT
);

CREATE TABLE "Orders" (
  "Order No" TEXT,
  "Account Code" TEXT,
  "Wood" TEXT,
  "Order Date" DATE,
  "Delivered On" DATE,
  "Paid On" DATE,
  "Bags" INTEGER,
  "Price per Bag (£)" REAL,
  "Delivery Charge (£)" REAL,
  "Driver" TEXT,
  "Taken By" TEXT
);

CREATE TABLE "Kiln Loads" (
  "Load No" TEXT,
  "Species" TEXT,
  "Date In" DATE,
  "Date Out" DATE,
  "Volume (m3)" REAL,
  "Moisture In %" REAL,
  "Moisture Out %" REAL,
  "Fuel Cost (£)" REAL
);
