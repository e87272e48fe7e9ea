CREATE TABLE "Singers" (
  "Singer" TEXT,
  "Voice Part" TEXT,
  "Date Joined" DATE,
  "Date Left" DATE,
  "Town" TEXT,
  "Termly Fee (£)" REAL,
  "Gift Aid?" TEXT,
  "Reads Music?" TEXT
);

CREATE TABLE "Music" (
  "Title" TEXT,
  "Composer" TEXT,
  "Arranger" TEXT,
  "Style" TEXT,
  "Language" TEXT,
  "Length (mins)" INTEGER,
  "Copies Owned" INTEGER,
  "Copies Missing" INTEGER,
  "Cost per Copy (£)" REAL,
  "Bought On" DATE
);

CREATE TABLE "Loans" (
  "Loan Ref" TEXT,
  "Singer" TEXT,
  "Title" TEXT,
  "Handed Out" DATE,
  "Due Back" DATE,
  "Returned On" DATE,
  "Condition" TEXT,
  "Deposit (£)" REAL,
  "Fine (£)" REAL
);
