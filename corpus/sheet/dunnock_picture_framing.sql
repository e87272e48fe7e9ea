CREATE TABLE "Mouldings" (
  "Moulding Code" TEXT,
  "Finish" TEXT,
  "Supplier" TEXT,
  "Width (mm)" INTEGER,
  "Cost per Metre (£)" REAL,
  "Retail per Metre (£)" REAL,
  "In Stock (m)" REAL,
  "Reorder At (m)" REAL,
  "Discontinued?" TEXT
);

CREATE TABLE "Job Book" (
  "Ticket" TEXT,
  "Client" TEXT,
  "Artwork" TEXT,
  "Moulding Code" TEXT,
  "Glass" TEXT,
  "Moulding Used (m)" REAL,
  "Brought In" DATE,
  "Promised For" DATE,
  "Finished" DATE,
  "Collected" DATE,
  "Price (£)" REAL,
  "Deposit (£)" REAL,
  "Framer" TEXT,
  "Served By" TEXT
);

CREATE TABLE "Deliveries" (
  "Delivery Note" TEXT,
  "Moulding Code" TEXT,
  "Ordered" DATE,
  "Arrived" DATE,
  "Metres" REAL,
  "Damaged (m)" REAL,
  "Invoice (£)" REAL,
  "Carriage (£)" REAL
);
