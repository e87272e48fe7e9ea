CREATE TABLE municipalities (
  "Municipality Code" INTEGER PRIMARY KEY,
  "Municipality Name" TEXT,
  "Province" TEXT,
  "Settlement Class" TEXT,
  "Land Area (km2)" REAL,
  "Pay-As-You-Throw (Y/N)" TEXT,
  "Contact Officer" TEXT,
  "Office Phone" TEXT,
  "Scheme Start Date" DATE
);
CREATE TABLE annual_returns (
  "Municipality Code" INTEGER REFERENCES municipalities("Municipality Code"),
  "Reporting Year" INTEGER,
  "Households Served (No.)" INTEGER,
  "Total Waste Collected (t)" REAL,
  "Glass Recovered (t)" REAL,
  "Paper & Card Recovered (t)" REAL,
  "Sent to Landfill (t)" REAL,
  "Recycling Rate (%)" REAL,
  "Contamination Rate (%)" REAL,
  "Residual Waste per Capita (kg/yr)" REAL,
  "Net Cost per Household (EUR)" REAL,
  "No. of Fly-Tipping Incidents" INTEGER,
  "Collection Frequency" TEXT,
  "Operator Type" TEXT,
  "Audit Status" TEXT
);
