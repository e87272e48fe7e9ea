CREATE TABLE "Budget Tracker" (
  "Period Start" DATE,
  "Cost Centre" TEXT,
  "Directorate" TEXT,
  "Line Item" TEXT,
  "Spend Type" TEXT,
  "Fund" TEXT,
  "Budget Holder" TEXT,
  "Accountant" TEXT,
  "Budget (£)" REAL,
  "Forecast (£)" REAL,
  "Actual (£)" REAL,
  "Committed (£)" REAL,
  "Comment" TEXT
);
