CREATE TABLE "Garages" (
  "Garage Code" TEXT,
  "Block" TEXT,
  "Floor Area (sq ft)" INTEGER,
  "Door Type" TEXT,
  "Has Power?" TEXT,
  "Asking Rent (£)" REAL,
  "Purchase Price (£)" REAL,
  "Date Bought" DATE
);

CREATE TABLE "Lets" (
  "Tenant" TEXT,
  "Garage Code" TEXT,
  "Used For" TEXT,
  "Signed On" DATE,
  "Start Date" DATE,
  "End Date" DATE,
  "Agreed Rent (£)" REAL,
  "Deposit (£)" REAL,
  "Pays By" TEXT,
  "Mobile" TEXT
);

CREATE TABLE "Repairs" (
  "Job No" TEXT,
  "Garage Code" TEXT,
  "Problem" TEXT,
  "Tradesman" TEXT,
  "Reported On" DATE,
  "Fixed On" DATE,
  "Quote (£)" REAL,
  "Final Bill (£)" REAL,
  "Recharged to Tenant?" TEXT
);
