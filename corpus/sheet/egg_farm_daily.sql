CREATE TABLE Sheet1 (
  Day DATE,
  Shed TEXT,
  Flock TEXT,
  System TEXT,
  "Age (wks)" INTEGER,
  Hens INTEGER,
  "Eggs Collected" INTEGER,
  Cracked INTEGER,
  "Floor Eggs" INTEGER,
  "Avg Wt g" REAL,
  "Feed kg" REAL,
  "Water L" INTEGER,
  Deaths INTEGER,
  "Max Temp °C" REAL,
  "Let Out?" TEXT,
  "Checked by" TEXT,
  Remarks TEXT
);
