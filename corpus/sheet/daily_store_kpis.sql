CREATE TABLE "Daily KPIs" (
  "Trading Date" DATE,
  "Store" TEXT,
  "Area Manager" TEXT,
  "Footfall" INTEGER,
  "Transactions" INTEGER,
  "Units" INTEGER,
  "Net Sales £" REAL,
  "Target £" REAL,
  "Refunds £" REAL,
  "Staff Hours" REAL,
  "Wage Cost £" REAL,
  "Till Variance £" REAL,
  "Loyalty Sign-ups" INTEGER,
  "Promo Running" TEXT,
  "Duty Manager" TEXT,
  "Notes" TEXT
);
