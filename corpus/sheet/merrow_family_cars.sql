CREATE TABLE "Cars" (
  "Nickname" TEXT,
  "Make" TEXT,
  "Fuel" TEXT,
  "Main Driver" TEXT,
  "Registered Keeper" TEXT,
  "Date Bought" DATE,
  "Price Paid (£)" REAL,
  "Worth Now (£)" REAL,
  "Insurance (£/yr)" REAL,
  "MOT Due" DATE,
  "Insurance Renews" DATE
);

CREATE TABLE "Fill-ups" (
  "Car" TEXT,
  "Date" DATE,
  "Petrol Station" TEXT,
  "Litres" REAL,
  "Price per Litre (£)" REAL,
  "Miles Since Last Fill" INTEGER,
  "Filled By" TEXT,
  "Full Tank?" TEXT
);

CREATE TABLE "Garage Bills" (
  "Invoice" TEXT,
  "Car" TEXT,
  "Work Done" TEXT,
  "Garage" TEXT,
  "Dropped Off" DATE,
  "Picked Up" DATE,
  "Parts (£)" REAL,
  "Labour (£)" REAL,
  "Estimate (£)" REAL,
  "Breakdown?" TEXT
);
