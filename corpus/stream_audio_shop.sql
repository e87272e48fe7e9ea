CREATE TABLE Listener (
  ListenerId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Employer TEXT,
  Street TEXT,
  City TEXT,
  State TEXT,
  Country TEXT,
  Zip TEXT,
  Phone TEXT,
  Email TEXT,
  AdvisorId INTEGER REFERENCES Worker (WorkerId)
);

CREATE TABLE Worker (
  WorkerId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Position TEXT,
  BossId INTEGER REFERENCES Worker (WorkerId),
  BornOn DATE,
  HiredOn DATE,
  City TEXT,
  Country TEXT,
  Phone TEXT,
  Email TEXT
);

CREATE TABLE Author (
  AuthorId INTEGER PRIMARY KEY,
  Name TEXT,
  Nationality TEXT
);

CREATE TABLE Series (
  SeriesId INTEGER PRIMARY KEY,
  Title TEXT,
  AuthorId INTEGER REFERENCES Author (AuthorId)
);

CREATE TABLE Subject (
  SubjectId INTEGER PRIMARY KEY,
  Name TEXT
);

CREATE TABLE AudioFormat (
  FormatId INTEGER PRIMARY KEY,
  Name TEXT
);

CREATE TABLE Audiobook (
  AudiobookId INTEGER PRIMARY KEY,
  Title TEXT,
  SeriesId INTEGER REFERENCES Series (SeriesId),
  SubjectId INTEGER REFERENCES Subject (SubjectId),
  FormatId INTEGER REFERENCES AudioFormat (FormatId),
  Narrator TEXT,
  Minutes INTEGER,
  SizeMb REAL,
  Price DECIMAL(10,2)
);

CREATE TABLE Purchase (
  PurchaseId INTEGER PRIMARY KEY,
  ListenerId INTEGER REFERENCES Listener (ListenerId),
  PurchasedOn DATE,
  BillingCity TEXT,
  BillingState TEXT,
  BillingCountry TEXT,
  BillingZip TEXT,
  Amount DECIMAL(10,2)
);

CREATE TABLE PurchaseItem (
  ItemId INTEGER PRIMARY KEY,
  PurchaseId INTEGER REFERENCES Purchase (PurchaseId),
  AudiobookId INTEGER REFERENCES Audiobook (AudiobookId),
  Price DECIMAL(10,2),
  Copies INTEGER
);

CREATE TABLE Collection (
  CollectionId INTEGER PRIMARY KEY,
  Name TEXT
);

CREATE TABLE CollectionEntry (
  CollectionId INTEGER REFERENCES Collection (CollectionId),
  AudiobookId INTEGER REFERENCES Audiobook (AudiobookId),
  PRIMARY KEY (CollectionId, AudiobookId)
);
