CREATE TABLE "Fixers" (
  "Fixer" TEXT,
  "Speciality" TEXT,
  "Volunteer Since" DATE,
  "Safety Training Date" DATE,
  "Miles to Travel" REAL,
  "Own Tools?" TEXT,
  "Retired?" TEXT,
  "Phone" TEXT
);

CREATE TABLE "Sessions" (
  "Session Code" TEXT,
  "Session Date" DATE,
  "Venue" TEXT,
  "Host" TEXT,
  "Visitors" INTEGER,
  "Room Hire (£)" REAL,
  "Cake Sales (£)" REAL,
  "Advertising (£)" REAL
);

CREATE TABLE "Items" (
  "Tag No" TEXT,
  "Session Code" TEXT,
  "Item" TEXT,
  "Fixer" TEXT,
  "Age (years)" INTEGER,
  "Weight (kg)" REAL,
  "Wait (mins)" INTEGER,
  "Bench Time (mins)" INTEGER,
  "Outcome" TEXT,
  "Parts Cost (£)" REAL,
  "Donation (£)" REAL,
  "Price New (£)" REAL
);
