CREATE TABLE Resort (
  ResortId INTEGER PRIMARY KEY,
  ResortName TEXT,
  Country TEXT,
  BaseAlt INTEGER,
  TopAlt INTEGER,
  DayPass REAL,
  AvgSnowCm INTEGER,
  NumHotels INTEGER,
  Opened INTEGER
);

CREATE TABLE Lift (
  LiftId INTEGER PRIMARY KEY,
  LiftName TEXT,
  ResortId INTEGER REFERENCES Resort (ResortId),
  LiftType TEXT,
  Seats INTEGER,
  PerHour INTEGER,
  Installed INTEGER,
  Maker TEXT
);

CREATE TABLE Piste (
  PisteId INTEGER PRIMARY KEY,
  PisteName TEXT,
  ResortId INTEGER REFERENCES Resort (ResortId),
  Grade TEXT,
  LenM INTEGER,
  DropM INTEGER,
  NightSki BOOLEAN
);

CREATE TABLE Instructor (
  InstrId INTEGER PRIMARY KEY,
  Name TEXT,
  ResortId INTEGER REFERENCES Resort (ResortId),
  Age INTEGER,
  Discipline TEXT,
  HourlyRate REAL,
  Seasons INTEGER,
  Nationality TEXT
);
