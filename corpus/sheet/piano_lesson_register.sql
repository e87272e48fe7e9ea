CREATE TABLE Register (
  "Lesson Date" DATE,
  Pupil TEXT,
  "Adult?" TEXT,
  Instrument TEXT,
  Level INTEGER,
  Term TEXT,
  "Where" TEXT,
  "Length (mins)" INTEGER,
  Attendance TEXT,
  "Fee £" REAL,
  "Travel £" REAL,
  "Books £" REAL,
  Paid TEXT,
  "Days Practised" INTEGER,
  "Working On" TEXT,
  "Make-up Owed" TEXT
);
