CREATE TABLE Composer (
  Composer_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Birth_Year INTEGER,
  Death_Year INTEGER,
  Birthplace TEXT,
  Era TEXT
);

CREATE TABLE Opera (
  Opera_ID INTEGER PRIMARY KEY,
  Title TEXT,
  Composer_ID INTEGER REFERENCES Composer (Composer_ID),
  Premiere_Year INTEGER,
  Lang TEXT,
  Num_of_Acts INTEGER,
  Run_Mins INTEGER
);

CREATE TABLE House (
  House_ID INTEGER PRIMARY KEY,
  Name TEXT,
  City TEXT,
  Capacity INTEGER,
  Year_Built INTEGER
);

CREATE TABLE Staging (
  Staging_ID INTEGER PRIMARY KEY,
  Opera_ID INTEGER REFERENCES Opera (Opera_ID),
  House_ID INTEGER REFERENCES House (House_ID),
  Season INTEGER,
  Director TEXT,
  Ticket_Price REAL,
  Tickets_Sold INTEGER
);
