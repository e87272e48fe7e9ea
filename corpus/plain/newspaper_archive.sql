CREATE TABLE Paper (
  Paper_ID INTEGER PRIMARY KEY,
  Masthead TEXT,
  City TEXT,
  Founded INTEGER,
  Circulation INTEGER,
  Cover_Price REAL,
  Frequency TEXT,
  Leaning TEXT
);

CREATE TABLE Journalist (
  J_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Age INTEGER,
  Beat TEXT,
  Years_Working INTEGER,
  Paper_ID INTEGER REFERENCES Paper (Paper_ID),
  Nationality TEXT
);

CREATE TABLE Article (
  Art_ID INTEGER PRIMARY KEY,
  Headline TEXT,
  Author INTEGER REFERENCES Journalist (J_ID),
  Edited_By INTEGER REFERENCES Journalist (J_ID),
  Printed DATE,
  Section TEXT,
  Words INTEGER,
  Page INTEGER
);

CREATE TABLE Prize (
  Prize_ID INTEGER PRIMARY KEY,
  Prize_Name TEXT,
  J_ID INTEGER REFERENCES Journalist (J_ID),
  Year INTEGER,
  Amount INTEGER
);
