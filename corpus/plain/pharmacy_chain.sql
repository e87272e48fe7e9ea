CREATE TABLE Stores (
  Store_ID INTEGER PRIMARY KEY,
  Store_Name TEXT,
  City TEXT,
  State TEXT,
  Open_24h BOOLEAN
);

CREATE TABLE Manufacturers (
  Mfr_ID INTEGER PRIMARY KEY,
  Mfr_Name TEXT,
  Country TEXT
);

CREATE TABLE Products (
  Product_ID INTEGER PRIMARY KEY,
  Product_Name TEXT,
  Mfr_ID INTEGER REFERENCES Manufacturers (Mfr_ID),
  Category TEXT,
  Shelf_Price REAL,
  Unit_Cost REAL,
  Is_Generic BOOLEAN
);

CREATE TABLE Inventory (
  Store_ID INTEGER REFERENCES Stores (Store_ID),
  Product_ID INTEGER REFERENCES Products (Product_ID),
  Qty INTEGER,
  Min_Qty INTEGER,
  Last_Counted DATE,
  PRIMARY KEY (Store_ID, Product_ID)
);

CREATE TABLE Loyalty_Members (
  Member_ID INTEGER PRIMARY KEY,
  Member_Name TEXT,
  City TEXT,
  Birthday DATE,
  Points INTEGER
);

CREATE TABLE Transactions (
  Txn_ID INTEGER PRIMARY KEY,
  Store_ID INTEGER REFERENCES Stores (Store_ID),
  Member_ID INTEGER REFERENCES Loyalty_Members (Member_ID),
  Txn_Time DATETIME,
  Payment_Type TEXT
);

CREATE TABLE Transaction_Items (
  Txn_ID INTEGER REFERENCES Transactions (Txn_ID),
  Product_ID INTEGER REFERENCES Products (Product_ID),
  Qty INTEGER,
  Price REAL,
  Discount_Amt REAL,
  PRIMARY KEY (Txn_ID, Product_ID)
);
