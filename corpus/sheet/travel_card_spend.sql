CREATE TABLE card_transactions (
  txn_ref TEXT,
  cardholder TEXT,
  approver TEXT,
  department TEXT,
  merchant TEXT,
  expense_type TEXT,
  merchant_country TEXT,
  posted_date DATE,
  purchase_date DATE,
  approved_date DATE,
  amount_usd REAL,
  tax_usd REAL,
  fx_fee_usd REAL,
  policy_limit_usd REAL,
  receipt_attached BOOLEAN,
  memo TEXT
);
