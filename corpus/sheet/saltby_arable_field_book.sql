CREATE TABLE "Fields" (
  "Field Name" TEXT,
  "Farm" TEXT,
  "Area (ha)" REAL,
  "Soil" TEXT,
  "pH" REAL,
  "Tenure" TEXT,
  "Hedge Length (m)" INTEGER,
  "Drained?" TEXT,
  "Last Soil Test" DATE
);

CREATE TABLE "Harvests" (
  "Lot No" TEXT,
  "Field Name" TEXT,
  "Crop" TEXT,
  "Sown" DATE,
  "Harvested" DATE,
  "Tonnes" REAL,
  "Moisture %" REAL,
  "Price per Tonne (£)" REAL,
  "Drying Cost (£)" REAL,
  "Seed Cost (£)" REAL,
  "Buyer" TEXT
);

CREATE TABLE "Spray Log" (
  "Field Name" TEXT,
  "Date Applied" DATE,
  "Product" TEXT,
  "Type" TEXT,
  "Litres Used" REAL,
  "Cost per Litre (£)" REAL,
  "Wind (mph)" INTEGER,
  "Operator" TEXT,
  "Advised By" TEXT
);
