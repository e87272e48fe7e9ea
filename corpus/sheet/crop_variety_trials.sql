CREATE TABLE varieties (
  "Entry No." INTEGER PRIMARY KEY,
  "Variety Name" TEXT,
  "Crop" TEXT,
  "Breeder / Maintainer" TEXT,
  "Year of Release" INTEGER,
  "Check Variety (Y/N)" TEXT,
  "Maturity Class" TEXT
);
CREATE TABLE stations (
  "Station Code" TEXT PRIMARY KEY,
  "Station Name" TEXT,
  "Soil Texture" TEXT,
  "Altitude (m)" INTEGER,
  "Long-Term Rainfall (mm/yr)" INTEGER,
  "Irrigated?" TEXT
);
CREATE TABLE trial_results (
  "Entry No." INTEGER REFERENCES varieties("Entry No."),
  "Station Code" TEXT REFERENCES stations("Station Code"),
  "Harvest Year" INTEGER,
  "Fungicide Regime" TEXT,
  "N Applied (kg/ha)" INTEGER,
  "Grain Yield (t/ha @ 15% MC)" REAL,
  "Yield as % of Checks" INTEGER,
  "Protein (% DM)" REAL,
  "1000-Grain Wt (g)" REAL,
  "Plant Height (cm)" INTEGER,
  "Lodging (%)" INTEGER,
  "Days to Heading" INTEGER,
  "Rust Score (1-9)" INTEGER,
  "No. of Plots" INTEGER
);
