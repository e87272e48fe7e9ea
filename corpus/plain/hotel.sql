CREATE TABLE Hotels (
  "Hotel ID" INTEGER PRIMARY KEY,
  "Hotel Name" TEXT,
  City TEXT,
  Stars INTEGER
);

CREATE TABLE "Room Types" (
  "Type ID" INTEGER PRIMARY KEY,
  "Type Name" TEXT,
  "Rack Rate" REAL,
  "Max Guests" INTEGER
);

CREATE TABLE Rooms (
  "Room ID" INTEGER PRIMARY KEY,
  "Hotel ID" INTEGER REFERENCES Hotels ("Hotel ID"),
  "Type ID" INTEGER REFERENCES "Room Types" ("Type ID"),
  "Room Number" INTEGER,
  Floor INTEGER,
  "Sea View" BOOLEAN,
  "Out Of Service" BOOLEAN
);

CREATE TABLE Guests (
  "Guest ID" INTEGER PRIMARY KEY,
  "Full Name" TEXT,
  Nationality TEXT,
  City TEXT,
  Email TEXT,
  VIP BOOLEAN,
  "Loyalty Points" INTEGER
);

CREATE TABLE Reservations (
  "Reservation ID" INTEGER PRIMARY KEY,
  "Guest ID" INTEGER REFERENCES Guests ("Guest ID"),
  "Room ID" INTEGER REFERENCES Rooms ("Room ID"),
  "Booked On" DATE,
  "Check In" DATE,
  "Check Out" DATE,
  Nights INTEGER,
  "Nightly Rate" REAL,
  Adults INTEGER,
  Children INTEGER,
  Source TEXT,
  Status TEXT
);

CREATE TABLE Extras (
  "Extra ID" INTEGER PRIMARY KEY,
  "Reservation ID" INTEGER REFERENCES Reservations ("Reservation ID"),
  Item TEXT,
  Amount REAL,
  "Charged On" DATE
);
