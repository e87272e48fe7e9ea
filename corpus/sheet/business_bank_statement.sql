CREATE TABLE statement (
  txn_date DATE,
  value_date DATE,
  reconciled_on DATE,
  account_name TEXT,
  counterparty TEXT,
  category TEXT,
  txn_type TEXT,
  reference TEXT,
  narrative TEXT,
  money_out REAL,
  money_in REAL,
  bank_fee REAL,
  balance_after REAL
);
