CREATE TABLE "Plantation Blocks" (
  "Block" TEXT,
  "Variety" TEXT,
  "Planted On" DATE,
  "Trees Planted" INTEGER,
  "Trees Lost" INTEGER,
  "Acres" REAL,
  "Avg Height (ft)" REAL,
  "Sapling Cost (£)" REAL,
  "Deer Fenced?" TEXT
);

CREATE TABLE "Field Work" (
  "Block" TEXT,
  "Work Date" DATE,
  "Task" TEXT,
  "Worker" TEXT,
  "Supervisor" TEXT,
  "Hours" REAL,
  "Hourly Rate (£)" REAL,
  "Materials (£)" REAL
);

CREATE TABLE "Trade Sales" (
  "Invoice No" TEXT,
  "Buyer" TEXT,
  "Block" TEXT,
  "Grade" TEXT,
  "Order Date" DATE,
  "Dispatched" DATE,
  "Payment Received" DATE,
  "Trees" INTEGER,
  "Price per Tree (£)" REAL,
  "Haulage (£)" REAL,
  "Trees Rejected" INTEGER
);
