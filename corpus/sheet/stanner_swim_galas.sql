CREATE TABLE "Swimmers" (
  "Reg No" TEXT,
  "Forename" TEXT,
  "Surname" TEXT,
  "Gender" TEXT,
  "DOB" DATE,
  "Squad" TEXT,
  "Coach" TEXT,
  "Joined" DATE,
  "Monthly Fee (£)" REAL,
  "Training Hrs/Week" REAL,
  "Photo Consent?" TEXT
);

CREATE TABLE "Galas" (
  "Gala" TEXT,
  "Gala Date" DATE,
  "Entries Closed" DATE,
  "Pool" TEXT,
  "Pool Length (m)" INTEGER,
  "Travel (miles)" INTEGER,
  "Coach Hire (£)" REAL,
  "Team Manager" TEXT
);

CREATE TABLE "Swims" (
  "Reg No" TEXT,
  "Gala" TEXT,
  "Stroke" TEXT,
  "Distance (m)" INTEGER,
  "Entry Time (secs)" REAL,
  "Final Time (secs)" REAL,
  "Place" INTEGER,
  "Points" INTEGER,
  "Entry Fee (£)" REAL,
  "Disqualified?" TEXT
);
