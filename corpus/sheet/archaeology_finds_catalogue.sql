CREATE TABLE excavation_sites (
  "Site Code" TEXT PRIMARY KEY,
  "Site Name" TEXT,
  "Monument Type" TEXT,
  "Excavating Unit" TEXT,
  "Area Excavated (sq m)" INTEGER,
  "Height above OD (m)" REAL,
  "Scheduled? (Y/N)" TEXT
);
CREATE TABLE small_finds (
  "SF No." INTEGER PRIMARY KEY,
  "Site Code" TEXT REFERENCES excavation_sites("Site Code"),
  "Object Type" TEXT,
  "Primary Material" TEXT,
  "Broad Period" TEXT,
  "Completeness" TEXT,
  "Wt. (g)" REAL,
  "Max. Length (mm)" REAL,
  "Max. Width (mm)" REAL,
  "Depth below Surface (cm)" INTEGER,
  "Recovery Method" TEXT,
  "Date Found" DATE,
  "Found By" TEXT,
  "Decorated (1=yes, 0=no)" INTEGER,
  "X-Rayed (1=yes, 0=no)" INTEGER,
  "Conservation Hrs" REAL,
  "Storage Box Ref." TEXT
);
