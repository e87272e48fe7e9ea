CREATE TABLE "Herd" (
  "Goat Name" TEXT,
  "Breed" TEXT,
  "Pen" TEXT,
  "Born" DATE,
  "Arrived on Farm" DATE,
  "Weight (kg)" REAL,
  "Price Paid (£)" REAL,
  "Horned?" TEXT
);

CREATE TABLE "Milk Records" (
  "Goat Name" TEXT,
  "Date" DATE,
  "Morning (L)" REAL,
  "Evening (L)" REAL,
  "Butterfat %" REAL,
  "Protein %" REAL,
  "Feed (kg)" REAL,
  "Milked By" TEXT,
  "Discarded?" TEXT
);

CREATE TABLE "Vet Visits" (
  "Goat Name" TEXT,
  "Visit Date" DATE,
  "Reason" TEXT,
  "Vet" TEXT,
  "Call-out (£)" REAL,
  "Medicine (£)" REAL,
  "Withdrawal Days" INTEGER,
  "Follow-up Due" DATE,
  "Bill Paid?" TEXT
);
