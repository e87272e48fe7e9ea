CREATE TABLE bathing_sites (
  "Site ID" INTEGER PRIMARY KEY,
  "Bathing Site Name" TEXT,
  "Water Body Type" TEXT,
  "Responsible Authority" TEXT,
  "Shore Material" TEXT,
  "Beach Length (m)" INTEGER,
  "Lat (WGS84)" REAL,
  "Long (WGS84)" REAL,
  "Lifeguard Provided?" TEXT,
  "Step-Free Access?" TEXT,
  "Year First Designated" INTEGER,
  "Dist. to Nearest Outfall (km)" REAL
);
CREATE TABLE season_summary (
  "Site ID" INTEGER REFERENCES bathing_sites("Site ID"),
  "Season (Year)" INTEGER,
  "Classification" TEXT,
  "Samples Taken (n)" INTEGER,
  "Samples Over Limit (n)" INTEGER,
  "Mean Water Temp. (°C)" REAL,
  "Max Water Temp. (°C)" REAL,
  "Secchi Depth (m)" REAL,
  "Days Closed - Pollution" INTEGER,
  "Days Closed - Algae" INTEGER,
  "Est. Bathers (000s)" REAL,
  "Litter Items per 100 m" INTEGER,
  "Rescues Recorded" INTEGER,
  "Satisfied Users (%)" REAL
);
