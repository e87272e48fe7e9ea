CREATE TABLE areas (
  "LA Code" TEXT PRIMARY KEY,
  "Local Authority Name" TEXT,
  "Region Name" TEXT,
  "Rural-Urban Category" TEXT,
  "Political Control" TEXT,
  "Green Belt (% of Land)" REAL,
  "Local Plan Adopted On" DATE
);
CREATE TABLE housing_stats (
  "LA Code" TEXT REFERENCES areas("LA Code"),
  "Year Ending March" INTEGER,
  "Dwelling Stock (All Tenures)" INTEGER,
  "New Build Starts" INTEGER,
  "New Build Completions" INTEGER,
  "of which Affordable" INTEGER,
  "Annual Housing Target" INTEGER,
  "Demolitions" INTEGER,
  "Long-Term Vacant (6+ mths)" INTEGER,
  "Median House Price (£)" INTEGER,
  "Mean Monthly Rent (£)" INTEGER,
  "Price-to-Earnings Ratio" REAL,
  "Households on Waiting List" INTEGER,
  "Rough Sleepers per 100,000" REAL,
  "Applications Approved (%)" REAL
);
