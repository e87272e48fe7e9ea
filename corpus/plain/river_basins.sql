CREATE TABLE River (
  River_ID INTEGER PRIMARY KEY,
  Name TEXT,
  Length_km INTEGER,
  Discharge REAL,
  Source_Elev INTEGER,
  Flows_Into INTEGER REFERENCES River (River_ID),
  Country TEXT
);

CREATE TABLE Dam (
  Dam_ID INTEGER PRIMARY KEY,
  Name TEXT,
  River_ID INTEGER REFERENCES River (River_ID),
  Height_m REAL,
  Completed INTEGER,
  Output_MW INTEGER,
  Turbines INTEGER,
  Purpose TEXT
);

CREATE TABLE Bridge (
  Bridge_ID INTEGER PRIMARY KEY,
  Name TEXT,
  River_ID INTEGER REFERENCES River (River_ID),
  Span_m REAL,
  Lanes INTEGER,
  Opened INTEGER,
  Design TEXT,
  Toll REAL,
  Daily_Traffic INTEGER
);

CREATE TABLE Town (
  Town_ID INTEGER PRIMARY KEY,
  Name TEXT,
  River_ID INTEGER REFERENCES River (River_ID),
  Pop INTEGER,
  Elev INTEGER,
  Mayor TEXT
);
