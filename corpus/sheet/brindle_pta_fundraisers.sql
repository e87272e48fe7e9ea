CREATE TABLE "Events" (
  "Event" TEXT,
  "Event Date" DATE,
  "Venue" TEXT,
  "Organiser" TEXT,
  "Cash Counted By" TEXT,
  "Target (£)" REAL,
  "Float (£)" REAL,
  "Attendance" INTEGER,
  "Licence Needed?" TEXT
);

CREATE TABLE "Takings" (
  "Event" TEXT,
  "Stall" TEXT,
  "Run By Class" TEXT,
  "Helpers" INTEGER,
  "Items Sold" INTEGER,
  "Cash (£)" REAL,
  "Card (£)" REAL,
  "Banked On" DATE
);

CREATE TABLE "Expenses" (
  "Receipt No" TEXT,
  "Event" TEXT,
  "Category" TEXT,
  "Shop" TEXT,
  "Claimed By" TEXT,
  "Purchase Date" DATE,
  "Repaid On" DATE,
  "Amount (£)" REAL,
  "Receipt Seen?" TEXT
);
