CREATE TABLE Downtime (
  "Event #" INTEGER PRIMARY KEY,
  "Date" DATE,
  "Shift" TEXT,
  "Line" TEXT,
  "Machine" TEXT,
  "Reason" TEXT,
  "Planned (Y/N)" TEXT,
  "Minutes Lost" INTEGER,
  "Cases Lost" INTEGER,
  "Operator" TEXT,
  "Engineer Called" TEXT,
  "Repair Cost €" REAL,
  "Root Cause" TEXT,
  "Closed Out" DATE
);
CREATE TABLE Output (
  "Date" DATE,
  "Line" TEXT,
  "Product" TEXT,
  "Target Cases" INTEGER,
  "Good Cases" INTEGER,
  "Rejects" INTEGER,
  "Crew Size" INTEGER
);
