CREATE TABLE "Daybook" (
  "Date" DATE,
  "Pool" TEXT,
  "Session" TEXT,
  "Duty Manager" TEXT,
  "Head Lifeguard" TEXT,
  "Weather" TEXT,
  "Air Temp" REAL,
  "Water Temp" REAL,
  "Capacity" INTEGER,
  "Adults" INTEGER,
  "Children" INTEGER,
  "Lifeguards" INTEGER,
  "Rescues" INTEGER,
  "Gate Takings" REAL,
  "Kiosk Takings" REAL,
  "Staff Cost" REAL,
  "Closed Early" TEXT
);
