CREATE TABLE "Ad Performance" (
  "Day" DATE,
  "Campaign name" TEXT,
  "Platform" TEXT,
  "Objective" TEXT,
  "Ad format" TEXT,
  "Device" TEXT,
  "Audience" TEXT,
  "Impressions" INTEGER,
  "Link clicks" INTEGER,
  "Adds to cart" INTEGER,
  "Purchases" INTEGER,
  "Amount spent (USD)" REAL,
  "Daily budget (USD)" REAL,
  "Purchase value (USD)" REAL
);
