CREATE TABLE registrants (
  "Registrant ID" INTEGER PRIMARY KEY,
  "Registrant (Firm) Name" TEXT,
  "Form of Organization" TEXT,
  "Principal Office City" TEXT,
  "Date First Registered" DATE,
  "No. of Lobbyists Employed" INTEGER,
  "of whom Ex-Officials" INTEGER,
  "Suspended (Y/N)" TEXT
);
CREATE TABLE disclosure_reports (
  "Filing Ref #" TEXT,
  "Registrant ID" INTEGER REFERENCES registrants("Registrant ID"),
  "Client Name" TEXT,
  "General Issue Area Code" TEXT,
  "Body Lobbied" TEXT,
  "Position Taken" TEXT,
  "Reporting Yr" INTEGER,
  "Reporting Qtr (1-4)" INTEGER,
  "Compensation Received ($)" INTEGER,
  "Expenses - Meals & Travel ($)" INTEGER,
  "Expenses - Gifts ($)" INTEGER,
  "No. of Meetings Held" INTEGER,
  "Days Filed After Deadline" INTEGER,
  "Penalty Assessed ($)" INTEGER,
  "Amended Filing?" TEXT
);
