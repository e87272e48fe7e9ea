CREATE TABLE "Stand Bookings" (
  "Exhibitor" TEXT,
  "Country" TEXT,
  "Sector" TEXT,
  "Show" TEXT,
  "Show Year" INTEGER,
  "Hall" TEXT,
  "Stand Type" TEXT,
  "Acct Mgr" TEXT,
  "Area (m2)" INTEGER,
  "Booked On" DATE,
  "Rate per m2 (€)" REAL,
  "Sponsorship (€)" REAL,
  "Deposit Paid (€)" REAL,
  "Staff Badges" INTEGER,
  "Leads Scanned" INTEGER,
  "Status" TEXT
);
