CREATE TABLE Customers (
  CustNo INTEGER PRIMARY KEY,
  Company TEXT,
  ContactFirst TEXT,
  ContactLast TEXT,
  Street TEXT,
  City TEXT,
  Region TEXT,
  PostCode TEXT,
  Country TEXT,
  Phone TEXT,
  Fax TEXT
);

CREATE TABLE Reps (
  RepNo INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Role TEXT,
  City TEXT,
  Born DATE,
  Joined DATE,
  LineManager INTEGER REFERENCES Reps (RepNo)
);

CREATE TABLE PlantTypes (
  TypeNo INTEGER PRIMARY KEY,
  TypeName TEXT,
  Notes TEXT
);

CREATE TABLE Growers (
  GrowerNo INTEGER PRIMARY KEY,
  Company TEXT,
  Contact TEXT,
  City TEXT,
  Country TEXT,
  Homepage TEXT
);

CREATE TABLE Plants (
  PlantNo INTEGER PRIMARY KEY,
  CommonName TEXT,
  TypeNo INTEGER REFERENCES PlantTypes (TypeNo),
  GrowerNo INTEGER REFERENCES Growers (GrowerNo),
  PotSize TEXT,
  TradePrice REAL,
  Available INTEGER,
  Incoming INTEGER,
  ReorderAt INTEGER,
  Withdrawn BOOLEAN
);

CREATE TABLE Hauliers (
  HaulierNo INTEGER PRIMARY KEY,
  Company TEXT,
  Phone TEXT
);

CREATE TABLE Sales (
  SaleNo INTEGER PRIMARY KEY,
  CustNo INTEGER REFERENCES Customers (CustNo),
  RepNo INTEGER REFERENCES Reps (RepNo),
  HaulierNo INTEGER REFERENCES Hauliers (HaulierNo),
  SaleDate DATE,
  WantedBy DATE,
  DeliveredDate DATE,
  DeliveryFee REAL,
  DeliverToCity TEXT,
  DeliverToCountry TEXT
);

CREATE TABLE "Sale Items" (
  SaleNo INTEGER REFERENCES Sales (SaleNo),
  PlantNo INTEGER REFERENCES Plants (PlantNo),
  Price REAL,
  Qty INTEGER,
  Markdown REAL,
  PRIMARY KEY (SaleNo, PlantNo)
);
