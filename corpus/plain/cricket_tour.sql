CREATE TABLE Teams (
  Team_Id INTEGER PRIMARY KEY,
  Team_Name TEXT,
  Captain TEXT,
  Ranking INTEGER,
  Wins INTEGER,
  Losses INTEGER,
  Board_Founded INTEGER
);

CREATE TABLE Cricketers (
  Cr_Id INTEGER PRIMARY KEY,
  Cr_Name TEXT,
  Team_Id INTEGER REFERENCES Teams (Team_Id),
  Age INTEGER,
  Batting_Hand TEXT,
  Role TEXT,
  Average REAL,
  Highest INTEGER,
  Centuries INTEGER,
  Caps INTEGER
);

CREATE TABLE Grounds (
  Gr_Id INTEGER PRIMARY KEY,
  Gr_Name TEXT,
  City TEXT,
  Capacity INTEGER,
  Floodlit BOOLEAN
);

CREATE TABLE Tests (
  Test_No INTEGER PRIMARY KEY,
  Gr_Id INTEGER REFERENCES Grounds (Gr_Id),
  Start_Date DATE,
  Winner_Id INTEGER REFERENCES Teams (Team_Id),
  Loser_Id INTEGER REFERENCES Teams (Team_Id),
  Margin_Runs INTEGER,
  Umpire TEXT
);

CREATE TABLE Innings (
  Inn_Id INTEGER PRIMARY KEY,
  Test_No INTEGER REFERENCES Tests (Test_No),
  Cr_Id INTEGER REFERENCES Cricketers (Cr_Id),
  Runs INTEGER,
  Balls INTEGER,
  Sixes INTEGER,
  How_Out TEXT
);
