CREATE TABLE "Tents" (
  "Tent Name" TEXT,
  "Style" TEXT,
  "Meadow" TEXT,
  "Sleeps" INTEGER,
  "List Rate (£/night)" REAL,
  "Cost to Buy (£)" REAL,
  "Bought" DATE,
  "Last Reproofed" DATE,
  "Wood Burner?" TEXT
);

CREATE TABLE "Stays" (
  "Booking Ref" TEXT,
  "Lead Guest" TEXT,
  "Tent Name" TEXT,
  "Date Booked" DATE,
  "Arrival" DATE,
  "Nights" INTEGER,
  "Adults" INTEGER,
  "Children" INTEGER,
  "Dogs" INTEGER,
  "Nightly Rate (£)" REAL,
  "Deposit (£)" REAL,
  "Booked Through" TEXT,
  "Cancelled?" TEXT,
  "Review Score" INTEGER
);

CREATE TABLE "Changeovers" (
  "Tent Name" TEXT,
  "Date" DATE,
  "Cleaned By" TEXT,
  "Inspected By" TEXT,
  "Minutes" INTEGER,
  "Laundry (£)" REAL,
  "Wages (£)" REAL,
  "Problem Found" TEXT
);
