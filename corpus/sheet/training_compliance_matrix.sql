CREATE TABLE training_records (
  "Employee" TEXT,
  "Team" TEXT,
  "Certificate" TEXT,
  "Mandatory" TEXT,
  "Provider" TEXT,
  "Assigned" DATE,
  "Deadline" DATE,
  "Completed" DATE,
  "Valid Until" DATE,
  "Result" TEXT,
  "Attempts" INTEGER,
  "Hours" REAL,
  "Fee ($)" REAL,
  "Cert on File" TEXT
);
