CREATE TABLE "Stations" (
  "Station" TEXT,
  "Zone" TEXT,
  "Course Km" REAL,
  "Station Lead" TEXT,
  "Deputy" TEXT,
  "Marshals Needed" INTEGER,
  "Toilets" INTEGER,
  "Road Closed?" TEXT
);

CREATE TABLE "Marshals" (
  "Marshal" TEXT,
  "Station" TEXT,
  "Club" TEXT,
  "Duty" TEXT,
  "Signed Up" DATE,
  "Briefed On" DATE,
  "Shift Hours" REAL,
  "Years Helped" INTEGER,
  "T-shirt Size" TEXT,
  "Expenses (£)" REAL,
  "Has Car?" TEXT
);

CREATE TABLE "Supplies" (
  "Item" TEXT,
  "Station" TEXT,
  "Vendor" TEXT,
  "Ordered On" DATE,
  "Received On" DATE,
  "Qty Ordered" INTEGER,
  "Qty Received" INTEGER,
  "Unit Cost (£)" REAL,
  "Sponsor Funded?" TEXT
);
