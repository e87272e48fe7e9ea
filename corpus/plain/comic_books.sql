CREATE TABLE Imprint (
  Imprint_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Parent_Company TEXT,
  Launch_Year INTEGER,
  Market_Share REAL
);

CREATE TABLE Series (
  Series_ID INTEGER PRIMARY KEY,
  Title TEXT,
  Imprint_ID INTEGER REFERENCES Imprint (Imprint_ID),
  Genre TEXT,
  First_Year INTEGER,
  Ongoing BOOLEAN,
  Reader_Score REAL
);

CREATE TABLE Creator (
  Creator_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Born INTEGER,
  Nationality TEXT,
  Awards INTEGER
);

CREATE TABLE Issue (
  Issue_ID INTEGER PRIMARY KEY,
  Series_ID INTEGER REFERENCES Series (Series_ID),
  Issue_No INTEGER,
  Writer_ID INTEGER REFERENCES Creator (Creator_ID),
  Penciller_ID INTEGER REFERENCES Creator (Creator_ID),
  Pages INTEGER,
  Cover_Price REAL,
  Copies_Sold INTEGER,
  On_Sale DATE
);

CREATE TABLE Hero (
  Hero_ID INTEGER PRIMARY KEY,
  Alias TEXT,
  Secret_Identity TEXT,
  Series_ID INTEGER REFERENCES Series (Series_ID),
  Power TEXT,
  Height INTEGER,
  Weight INTEGER,
  Alignment TEXT
);
