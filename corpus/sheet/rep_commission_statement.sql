CREATE TABLE "Commission Lines" (
  "Pay Date" DATE,
  "Sale Date" DATE,
  "Rep" TEXT,
  "Team" TEXT,
  "Client" TEXT,
  "Product" TEXT,
  "Line Type" TEXT,
  "Sale Amt" REAL,
  "Gross Margin" REAL,
  "Rate %" REAL,
  "Split With" TEXT,
  "Payout" REAL,
  "New Logo" TEXT,
  "Status" TEXT
);
