CREATE TABLE "Host Families" (
  "Host Name" TEXT,
  "District" TEXT,
  "Spare Beds" INTEGER,
  "Pets" TEXT,
  "Smoke Free?" TEXT,
  "Walk to School (mins)" INTEGER,
  "Hosting Since" DATE,
  "Home Checked On" DATE,
  "Email" TEXT
);

CREATE TABLE "Visitors" (
  "Student" TEXT,
  "Host Name" TEXT,
  "Country" TEXT,
  "Date of Birth" DATE,
  "Applied" DATE,
  "Arrives" DATE,
  "Leaves" DATE,
  "Programme Fee (£)" REAL,
  "Host Payment (£)" REAL,
  "Transfer Cost (£)" REAL,
  "Entry Test Score" INTEGER,
  "Exit Test Score" INTEGER,
  "Diet" TEXT,
  "Rating of Host" INTEGER
);
