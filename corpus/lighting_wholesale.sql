CREATE TABLE Customers (
  CustomerNo INTEGER PRIMARY KEY,
  CompanyName TEXT,
  ContactName TEXT,
  ContactRole TEXT,
  Street TEXT,
  City TEXT,
  Region TEXT,
  Postcode TEXT,
  Country TEXT,
  Phone TEXT,
  Email TEXT,
  CreditLimit DECIMAL(10,2),
  OnHold BOOLEAN
);

CREATE TABLE Employees (
  EmployeeNo INTEGER PRIMARY KEY,
  GivenName TEXT,
  Surname TEXT,
  JobTitle TEXT,
  BirthDate DATE,
  StartDate DATE,
  City TEXT,
  Country TEXT,
  Phone TEXT,
  Salary DECIMAL(10,2),
  SupervisorNo INTEGER REFERENCES Employees (EmployeeNo)
);

CREATE TABLE Suppliers (
  SupplierNo INTEGER PRIMARY KEY,
  CompanyName TEXT,
  ContactName TEXT,
  City TEXT,
  Country TEXT,
  Phone TEXT,
  Website TEXT
);

CREATE TABLE Ranges (
  RangeNo INTEGER PRIMARY KEY,
  RangeName TEXT,
  Description TEXT
);

CREATE TABLE Products (
  ProductNo INTEGER PRIMARY KEY,
  ProductName TEXT,
  RangeNo INTEGER REFERENCES Ranges (RangeNo),
  SupplierNo INTEGER REFERENCES Suppliers (SupplierNo),
  Watts INTEGER,
  ListPrice DECIMAL(10,2),
  CostPrice DECIMAL(10,2),
  QtyOnHand INTEGER,
  MinQty INTEGER,
  Obsolete BOOLEAN
);

CREATE TABLE Carriers (
  CarrierNo INTEGER PRIMARY KEY,
  CarrierName TEXT,
  Phone TEXT
);

CREATE TABLE SalesOrders (
  OrderNo INTEGER PRIMARY KEY,
  CustomerNo INTEGER REFERENCES Customers (CustomerNo),
  EmployeeNo INTEGER REFERENCES Employees (EmployeeNo),
  CarrierNo INTEGER REFERENCES Carriers (CarrierNo),
  OrderDate DATE,
  PromisedDate DATE,
  DispatchDate DATE,
  Carriage DECIMAL(10,2),
  DeliveryCity TEXT,
  DeliveryCountry TEXT,
  DeliveryPostcode TEXT
);

CREATE TABLE SalesOrderLines (
  OrderNo INTEGER REFERENCES SalesOrders (OrderNo),
  ProductNo INTEGER REFERENCES Products (ProductNo),
  Qty INTEGER,
  Price DECIMAL(10,2),
  Discount REAL,
  PRIMARY KEY (OrderNo, ProductNo)
);
