CREATE TABLE "Players" (
  "Player" TEXT,
  "Squad" TEXT,
  "Role" TEXT,
  "Date of Birth" DATE,
  "Joined Club" DATE,
  "Annual Sub (£)" REAL,
  "Sub Paid?" TEXT,
  "Email" TEXT
);

CREATE TABLE "Fixtures" (
  "Fixture Code" TEXT,
  "Opponent" TEXT,
  "Match Date" DATE,
  "Home/Away" TEXT,
  "Competition" TEXT,
  "Result" TEXT,
  "Teas Cost (£)" REAL,
  "Umpire Fee (£)" REAL,
  "Bar Takings (£)" REAL
);

CREATE TABLE "Appearances" (
  "Fixture Code" TEXT,
  "Player" TEXT,
  "Runs" INTEGER,
  "Balls Faced" INTEGER,
  "Wickets" INTEGER,
  "Runs Conceded" INTEGER,
  "Catches" INTEGER,
  "Match Fee (£)" REAL,
  "Fee Paid?" TEXT
);
