CREATE TABLE "Clients" (
  "Client Code" TEXT,
  "Client Name" TEXT,
  "Neighbourhood" TEXT,
  "Mobile" TEXT,
  "First Visit" DATE,
  "Found Us Via" TEXT,
  "Text Reminders?" TEXT,
  "Credit Balance (£)" REAL
);

CREATE TABLE "Dogs" (
  "Card No" TEXT,
  "Dog Name" TEXT,
  "Client Code" TEXT,
  "Breed" TEXT,
  "Coat" TEXT,
  "Weight (kg)" REAL,
  "Born" DATE,
  "Nervous?" TEXT,
  "Vaccinated Until" DATE
);

CREATE TABLE "Appointments" (
  "Card No" TEXT,
  "Booked On" DATE,
  "Appointment Date" DATE,
  "Service" TEXT,
  "Groomer" TEXT,
  "Bather" TEXT,
  "Slot (mins)" INTEGER,
  "Actual (mins)" INTEGER,
  "Price (£)" REAL,
  "Matting Surcharge (£)" REAL,
  "Tip (£)" REAL,
  "Status" TEXT
);
