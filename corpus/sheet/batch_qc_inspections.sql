CREATE TABLE qc_log (
  "Lot No" TEXT,
  "Inspected" DATETIME,
  "Part" TEXT,
  "Customer" TEXT,
  "Machine" TEXT,
  "Inspector" TEXT,
  "Stage" TEXT,
  "Lot Size" INTEGER,
  "Sample Size" INTEGER,
  "Defects Found" INTEGER,
  "Defect Type" TEXT,
  "Nominal (mm)" REAL,
  "Deviation (mm)" REAL,
  "Tolerance (mm)" REAL,
  "Disposition" TEXT,
  "Cost of Poor Quality" REAL,
  "NCR No" TEXT
);
