CREATE TABLE "Drivers" (
  "Driver" TEXT,
  "Village" TEXT,
  "Born" DATE,
  "Started Volunteering" DATE,
  "Licence Renewal" DATE,
  "Penalty Points" INTEGER,
  "Wheelchair Trained?" TEXT,
  "Mobile" TEXT
);

CREATE TABLE "Groups" (
  "Group Name" TEXT,
  "Sector" TEXT,
  "Contact" TEXT,
  "Contact Email" TEXT,
  "Registered On" DATE,
  "Annual Fee (£)" REAL,
  "Members" INTEGER,
  "Charity?" TEXT
);

CREATE TABLE "Journeys" (
  "Journey Ref" TEXT,
  "Group Name" TEXT,
  "Driver" TEXT,
  "Escort" TEXT,
  "Bus" TEXT,
  "Destination" TEXT,
  "Booked On" DATE,
  "Travel Date" DATE,
  "Miles" INTEGER,
  "Passengers" INTEGER,
  "Wheelchair Users" INTEGER,
  "Charge (£)" REAL,
  "Fuel (£)" REAL,
  "Paid?" TEXT
);
