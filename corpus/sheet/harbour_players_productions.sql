CREATE TABLE "Shows" (
  "Show" TEXT,
  "Genre" TEXT,
  "Director" TEXT,
  "Stage Manager" TEXT,
  "Auditions Held" DATE,
  "Opening Night" DATE,
  "Royalties (£)" REAL,
  "Set Cost (£)" REAL,
  "Costume Cost (£)" REAL,
  "Running Time (mins)" INTEGER
);

CREATE TABLE "Performances" (
  "Show" TEXT,
  "Date" DATE,
  "Slot" TEXT,
  "Venue" TEXT,
  "Seats" INTEGER,
  "Adult Tickets" INTEGER,
  "Child Tickets" INTEGER,
  "Free Tickets" INTEGER,
  "Box Office (£)" REAL,
  "Programme Sales (£)" REAL,
  "Hall Hire (£)" REAL
);

CREATE TABLE "Cast" (
  "Show" TEXT,
  "Actor" TEXT,
  "Part Size" TEXT,
  "Lines" INTEGER,
  "Rehearsals Attended" INTEGER,
  "Rehearsals Missed" INTEGER,
  "Show Fee (£)" REAL,
  "Fee Paid?" TEXT,
  "Sings?" TEXT
);
