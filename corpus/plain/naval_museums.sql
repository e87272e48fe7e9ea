CREATE TABLE Shipyard (
  Yard_ID INTEGER PRIMARY KEY,
  Yard TEXT,
  Location TEXT,
  Opened INTEGER,
  Slipways INTEGER
);

CREATE TABLE Ship_Class (
  Class_ID INTEGER PRIMARY KEY,
  Class_Name TEXT,
  Category TEXT,
  Displacement INTEGER,
  Guns INTEGER,
  Complement INTEGER,
  Speed_Kn REAL
);

CREATE TABLE Warship (
  Hull_No INTEGER PRIMARY KEY,
  Name TEXT,
  Class_ID INTEGER REFERENCES Ship_Class (Class_ID),
  Yard_ID INTEGER REFERENCES Shipyard (Yard_ID),
  Laid_Down INTEGER,
  Navy TEXT,
  Fate TEXT
);

CREATE TABLE Officer (
  Off_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Rank TEXT,
  Born INTEGER,
  Medals INTEGER,
  Home_Port TEXT
);

CREATE TABLE Command (
  Cmd_ID INTEGER PRIMARY KEY,
  Off_ID INTEGER REFERENCES Officer (Off_ID),
  Hull_No INTEGER REFERENCES Warship (Hull_No),
  From_Year INTEGER,
  Months INTEGER
);
