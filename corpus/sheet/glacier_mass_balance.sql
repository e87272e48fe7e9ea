CREATE TABLE glaciers (
  "Glacier No." INTEGER PRIMARY KEY,
  "Glacier Name" TEXT,
  "Mountain Range" TEXT,
  "Morphological Type" TEXT,
  "Aspect (Compass)" TEXT,
  "Min. Elevation (m a.s.l.)" INTEGER,
  "Max. Elevation (m a.s.l.)" INTEGER,
  "Debris Cover (%)" REAL,
  "Reference Glacier (Y/N)" TEXT,
  "Monitoring Agency" TEXT
);
CREATE TABLE observations (
  "Glacier No." INTEGER REFERENCES glaciers("Glacier No."),
  "Hydrological Year" INTEGER,
  "Winter Balance (mm w.e.)" INTEGER,
  "Summer Balance (mm w.e.)" INTEGER,
  "Annual Balance (mm w.e.)" INTEGER,
  "Surface Area (km²)" REAL,
  "Front Retreat (m)" REAL,
  "ELA (m)" INTEGER,
  "Accumulation Area Ratio (%)" INTEGER,
  "No. of Stakes" INTEGER,
  "Survey Method" TEXT,
  "Principal Investigator" TEXT,
  "QC Flag" TEXT
);
