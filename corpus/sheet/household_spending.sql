CREATE TABLE Transactions (
  Date DATE,
  Payee TEXT,
  Category TEXT,
  Account TEXT,
  Who TEXT,
  Inflow REAL,
  Outflow REAL,
  Memo TEXT,
  Cleared TEXT,
  "Tax Deductible" TEXT,
  Recurring TEXT
);
