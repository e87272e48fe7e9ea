CREATE TABLE tblClient (
  ClientID INTEGER PRIMARY KEY,
  ClientName TEXT,
  Contact TEXT,
  Town TEXT,
  County TEXT,
  Tel TEXT,
  Email TEXT,
  Sector TEXT,
  Terms INTEGER,
  DateOpened DATE
);

CREATE TABLE tblStaff (
  StaffID INTEGER PRIMARY KEY,
  Forename TEXT,
  Surname TEXT,
  Role TEXT,
  DateJoined DATE,
  DateLeft DATE,
  Wage REAL,
  ManagerID INTEGER REFERENCES tblStaff (StaffID)
);

CREATE TABLE tblMill (
  MillID INTEGER PRIMARY KEY,
  MillName TEXT,
  Town TEXT,
  Country TEXT,
  Tel TEXT
);

CREATE TABLE tblPaper (
  PaperID INTEGER PRIMARY KEY,
  PaperName TEXT,
  MillID INTEGER REFERENCES tblMill (MillID),
  Gsm INTEGER,
  Finish TEXT,
  Recycled BOOLEAN,
  SheetCost REAL,
  SheetsInStock INTEGER,
  ReorderAt INTEGER
);

CREATE TABLE tblPress (
  PressID INTEGER PRIMARY KEY,
  PressName TEXT,
  Maker TEXT,
  Installed DATE,
  HourlyCost REAL
);

CREATE TABLE tblJob (
  JobID INTEGER PRIMARY KEY,
  JobTitle TEXT,
  ClientID INTEGER REFERENCES tblClient (ClientID),
  StaffID INTEGER REFERENCES tblStaff (StaffID),
  DateIn DATE,
  DateDue DATE,
  DateDone DATE,
  Status TEXT,
  Rush BOOLEAN,
  QuotedPrice REAL,
  FinalPrice REAL,
  DelivTown TEXT,
  DelivPostcode TEXT
);

CREATE TABLE tblJobItem (
  JobItemID INTEGER PRIMARY KEY,
  JobID INTEGER REFERENCES tblJob (JobID),
  PaperID INTEGER REFERENCES tblPaper (PaperID),
  PressID INTEGER REFERENCES tblPress (PressID),
  ItemType TEXT,
  Copies INTEGER,
  PricePerCopy REAL,
  SheetsUsed INTEGER,
  SheetsSpoiled INTEGER
);

CREATE TABLE tblInvoice (
  InvoiceID INTEGER PRIMARY KEY,
  JobID INTEGER REFERENCES tblJob (JobID),
  InvDate DATE,
  DueDate DATE,
  PaidDate DATE,
  Net REAL,
  VAT REAL
);
