CREATE TABLE "Trips" (
  "Trip Name" TEXT,
  "Subject" TEXT,
  "Trip Date" DATE,
  "Trip Leader" TEXT,
  "First Aider" TEXT,
  "Places" INTEGER,
  "Coach Cost (£)" REAL,
  "Entry per Pupil (£)" REAL,
  "Distance (miles)" INTEGER,
  "Risk Assessed?" TEXT
);

CREATE TABLE "Pupils" (
  "Admission No" TEXT,
  "First Name" TEXT,
  "Surname" TEXT,
  "Year Group" INTEGER,
  "Class" TEXT,
  "Date of Birth" DATE,
  "Free Meals?" TEXT,
  "Allergy" TEXT,
  "Parent Phone" TEXT
);

CREATE TABLE "Sign-ups" (
  "Admission No" TEXT,
  "Trip Name" TEXT,
  "Signed Up On" DATE,
  "Consent Received" DATE,
  "Amount Due (£)" REAL,
  "Amount Paid (£)" REAL,
  "Subsidy (£)" REAL,
  "Lunch" TEXT,
  "Paid Via" TEXT
);
