CREATE TABLE "Lifts" (
  "Lot" TEXT,
  "Laid Out" DATE,
  "Lifted" DATE,
  "Bed" TEXT,
  "Hatchery" TEXT,
  "Gear" TEXT,
  "Grader" TEXT,
  "Seed Count" INTEGER,
  "Live Count" INTEGER,
  "Dead Count" INTEGER,
  "Bags" INTEGER,
  "Weight (kg)" REAL,
  "Seed Cost (€)" REAL,
  "Labour Hrs" REAL
);
CREATE TABLE "Sales" (
  "Docket" INTEGER,
  "Sold" DATE,
  "Settled" DATE,
  "Buyer" TEXT,
  "Country" TEXT,
  "Size Grade" TEXT,
  "Dozens" INTEGER,
  "€ per Dozen" REAL,
  "Shipping (€)" REAL
);
