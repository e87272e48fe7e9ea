CREATE TABLE "Owners" (
  "Owner Name" TEXT,
  "Town" TEXT,
  "Email" TEXT,
  "Client Since" DATE,
  "Payment Method" TEXT,
  "Deposit Held (£)" REAL,
  "Insurance Expires" DATE,
  "Has Gate Key?" TEXT
);

CREATE TABLE "Horses" (
  "Horse" TEXT,
  "Owner Name" TEXT,
  "Breed" TEXT,
  "Sex" TEXT,
  "Height (hands)" REAL,
  "Foaled" DATE,
  "Arrived" DATE,
  "Package" TEXT,
  "Weekly Rate (£)" REAL,
  "Jab Due" DATE,
  "Shod?" TEXT
);

CREATE TABLE "Extras" (
  "Horse" TEXT,
  "Service" TEXT,
  "Date" DATE,
  "Quantity" INTEGER,
  "Price Each (£)" REAL,
  "Time Taken (mins)" INTEGER,
  "Done By" TEXT,
  "Checked By" TEXT,
  "Invoiced?" TEXT
);
