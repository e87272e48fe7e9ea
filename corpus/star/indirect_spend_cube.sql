CREATE TABLE DimTime (
  DateSK INTEGER PRIMARY KEY,
  DateValue DATE,
  CalYear INTEGER,
  CalQuarter INTEGER
);

CREATE TABLE DimVendor (
  VendorSK INTEGER PRIMARY KEY,
  VendorName TEXT,
  Country TEXT,
  RiskRating TEXT,
  TermsDays INTEGER,
  IsPreferred BOOLEAN,
  TaxId TEXT,
  OnboardedDate DATE,
  ContractExpiryDate DATE
);

CREATE TABLE DimCostCentre (
  CostCentreSK INTEGER PRIMARY KEY,
  CostCentreName TEXT,
  BusinessUnit TEXT,
  Headcount INTEGER,
  AnnualBudget INTEGER
);

CREATE TABLE DimSpendCategory (
  CategorySK INTEGER PRIMARY KEY,
  CategoryName TEXT,
  CategoryFamily TEXT
);

CREATE TABLE DimPerson (
  PersonSK INTEGER PRIMARY KEY,
  PersonName TEXT,
  JobTitle TEXT,
  ApprovalLimit INTEGER,
  WorkEmail TEXT
);

CREATE TABLE FactSupplierInvoice (
  InvoiceSK INTEGER PRIMARY KEY,
  InvoiceNo TEXT,
  PurchaseOrderNo TEXT,
  PaymentDateSK INTEGER REFERENCES DimTime (DateSK),
  InvoiceDateSK INTEGER REFERENCES DimTime (DateSK),
  VendorSK INTEGER REFERENCES DimVendor (VendorSK),
  CostCentreSK INTEGER REFERENCES DimCostCentre (CostCentreSK),
  CategorySK INTEGER REFERENCES DimSpendCategory (CategorySK),
  RequesterSK INTEGER REFERENCES DimPerson (PersonSK),
  ApproverSK INTEGER REFERENCES DimPerson (PersonSK),
  ExpenseType TEXT,
  MatchStatus TEXT,
  InvoiceAmount DECIMAL(12,2),
  OrderedAmount DECIMAL(12,2),
  TaxAmount DECIMAL(12,2),
  EarlyPayDiscount DECIMAL(12,2)
);
