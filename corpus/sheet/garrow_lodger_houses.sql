CREATE TABLE "Houses" (
  "Address" TEXT,
  "Area" TEXT,
  "Bedrooms" INTEGER,
  "Bathrooms" INTEGER,
  "Bought For (£)" REAL,
  "Valuation (£)" REAL,
  "Mortgage Left (£)" REAL,
  "Gas Cert Expires" DATE,
  "Licence Expires" DATE,
  "EPC Band" TEXT
);

CREATE TABLE "Lodgers" (
  "Lodger" TEXT,
  "Address" TEXT,
  "Occupation" TEXT,
  "Moved In" DATE,
  "Moved Out" DATE,
  "Rent pcm (£)" REAL,
  "Deposit (£)" REAL,
  "Guarantor" TEXT,
  "En Suite?" TEXT
);

CREATE TABLE "Utility Bills" (
  "Bill Ref" TEXT,
  "Address" TEXT,
  "Utility" TEXT,
  "Provider" TEXT,
  "Bill Date" DATE,
  "Due Date" DATE,
  "Date Paid" DATE,
  "Usage Charge (£)" REAL,
  "Standing Charge (£)" REAL,
  "Bill Total (£)" REAL,
  "Estimated?" TEXT
);
