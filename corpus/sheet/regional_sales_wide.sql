CREATE TABLE "Account Summary" (
  "Account" TEXT,
  "Territory" TEXT,
  "Segment" TEXT,
  "Tier" TEXT,
  "Field Rep" TEXT,
  "Inside Rep" TEXT,
  "Customer Since" DATE,
  "Last Order" DATE,
  "Last Visit" DATE,
  "Q1 Sales" REAL,
  "Q2 Sales" REAL,
  "Q3 Sales" REAL,
  "Prior Year Sales" REAL,
  "Annual Quota" INTEGER,
  "Credit Limit" INTEGER,
  "Open Balance" REAL
);
