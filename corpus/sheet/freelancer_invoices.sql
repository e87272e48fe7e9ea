CREATE TABLE invoices_export (
  invoice_no TEXT,
  client TEXT,
  client_country TEXT,
  project_type TEXT,
  billing TEXT,
  issued DATE,
  due DATE,
  status TEXT,
  paid_date DATE,
  hours REAL,
  subtotal DECIMAL(12,2),
  tax DECIMAL(12,2),
  total DECIMAL(12,2),
  revisions INTEGER,
  reminders_sent INTEGER,
  rush BOOLEAN
);

CREATE TABLE expenses_export (
  spent_on DATE,
  merchant TEXT,
  expense_category TEXT,
  cost DECIMAL(12,2),
  deductible TEXT,
  receipt_file TEXT
);
