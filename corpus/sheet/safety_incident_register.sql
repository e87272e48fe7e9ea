CREATE TABLE "Incident Register" (
  "Ref" TEXT PRIMARY KEY,
  "Date of Incident" DATE,
  "Date Reported" DATE,
  "Site" TEXT,
  "Area" TEXT,
  "Classification" TEXT,
  "Hazard" TEXT,
  "Body Part" TEXT,
  "Person Involved" TEXT,
  "Worker Type" TEXT,
  "Days Lost" INTEGER,
  "PPE Worn" TEXT,
  "Risk Score" INTEGER,
  "Est. Cost" REAL,
  "Investigator" TEXT,
  "Date Closed" DATE,
  "What Happened" TEXT
);
