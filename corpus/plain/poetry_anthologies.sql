CREATE TABLE Poet (
  PoetId INTEGER PRIMARY KEY,
  PoetName TEXT,
  Nationality TEXT,
  Born INTEGER,
  Died INTEGER,
  Gender TEXT,
  School TEXT
);

CREATE TABLE Poem (
  PoemId INTEGER PRIMARY KEY,
  Heading TEXT,
  PoetId INTEGER REFERENCES Poet (PoetId),
  TranslatorId INTEGER REFERENCES Poet (PoetId),
  Form TEXT,
  NumLines INTEGER,
  Written INTEGER,
  Subject TEXT
);

CREATE TABLE Anthology (
  AnthId INTEGER PRIMARY KEY,
  AnthTitle TEXT,
  Editor TEXT,
  Press TEXT,
  PubYear INTEGER,
  PageCount INTEGER,
  ListPrice REAL,
  PrintRun INTEGER
);

CREATE TABLE Included (
  AnthId INTEGER REFERENCES Anthology (AnthId),
  PoemId INTEGER REFERENCES Poem (PoemId),
  StartPage INTEGER,
  PRIMARY KEY (AnthId, PoemId)
);
