CREATE TABLE "bookings-2026-10" (
  "Booking Code" TEXT,
  "Booked At" TIMESTAMP,
  "Game Time" TIMESTAMP,
  Room TEXT,
  Difficulty INTEGER,
  "Lead Booker" TEXT,
  "Team Name" TEXT,
  Occasion TEXT,
  Players INTEGER,
  "Total Paid" DECIMAL(12,2),
  "Promo" TEXT,
  "Game Master" TEXT,
  "Showed Up" TEXT,
  "Escaped" TEXT,
  "Finish Time (sec)" INTEGER,
  "Hints Used" INTEGER,
  "Stars" INTEGER
);
