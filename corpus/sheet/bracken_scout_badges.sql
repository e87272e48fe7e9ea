CREATE TABLE "Young People" (
  "Name" TEXT,
  "Section" TEXT,
  "Patrol" TEXT,
  "Birthday" DATE,
  "Invested On" DATE,
  "School" TEXT,
  "Diet" TEXT,
  "Can Swim?" TEXT,
  "Subs Owing (£)" REAL
);

CREATE TABLE "Badges Earned" (
  "Name" TEXT,
  "Badge" TEXT,
  "Stage" INTEGER,
  "Started" DATE,
  "Completed" DATE,
  "Presented" DATE,
  "Assessed By" TEXT,
  "Hours Put In" REAL,
  "Badge Cost (£)" REAL
);

CREATE TABLE "Camp Places" (
  "Name" TEXT,
  "Camp" TEXT,
  "Site" TEXT,
  "First Night" DATE,
  "Nights" INTEGER,
  "Camp Fee (£)" REAL,
  "Paid (£)" REAL,
  "Miles Hiked" REAL,
  "Kit Borrowed?" TEXT
);
