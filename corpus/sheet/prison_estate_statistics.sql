CREATE TABLE establishments (
  "Estab. Code" INTEGER PRIMARY KEY,
  "Establishment" TEXT,
  "Predominant Function" TEXT,
  "Population Held" TEXT,
  "Operator (Public/Contracted)" TEXT,
  "Admin. Area" TEXT,
  "Year Opened" INTEGER,
  "Governor / Director" TEXT
);
CREATE TABLE annual_digest (
  "Estab. Code" INTEGER REFERENCES establishments("Estab. Code"),
  "FY End" INTEGER,
  "Certified Capacity" INTEGER,
  "Avg. Daily Population" INTEGER,
  "Held in Crowded Cells (%)" REAL,
  "Officers in Post (FTE)" REAL,
  "Staff Leaving Rate (%)" REAL,
  "Sick Days per Officer" REAL,
  "Assaults on Staff" INTEGER,
  "Assaults on Prisoners" INTEGER,
  "Escapes & Absconds" INTEGER,
  "Purposeful Activity (hrs/wk)" REAL,
  "Qualifications Gained" INTEGER,
  "Employed 6 Wks After Release (%)" REAL,
  "Cost per Place (£)" INTEGER,
  "Overall Rating (1-4)" INTEGER
);
