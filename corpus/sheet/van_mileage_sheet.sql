CREATE TABLE journeys (
  "Date" DATE,
  "Reg" TEXT,
  "Driver" TEXT,
  "From" TEXT,
  "To" TEXT,
  "Purpose" TEXT,
  "Start Odo" INTEGER,
  "Miles" INTEGER,
  "End Odo" INTEGER,
  "Time Taken (min)" INTEGER,
  "Tolls & Parking" REAL,
  "Job Ref" TEXT,
  "Walkround Done" TEXT,
  "Defect Noted" TEXT,
  "Recharge to Client" TEXT
);
