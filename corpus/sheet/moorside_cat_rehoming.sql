CREATE TABLE "Cats" (
  "Cat Ref" TEXT,
  "Name" TEXT,
  "Colour" TEXT,
  "Sex" TEXT,
  "Estimated Birth" DATE,
  "Date In" DATE,
  "Date Adopted" DATE,
  "Came In As" TEXT,
  "Weight (kg)" REAL,
  "Neutered?" TEXT,
  "Microchip No" TEXT,
  "Fosterer" TEXT,
  "Adoption Fee (£)" REAL
);

CREATE TABLE "Fosterers" (
  "Fosterer" TEXT,
  "Area" TEXT,
  "Spaces" INTEGER,
  "Approved On" DATE,
  "Last Home Check" DATE,
  "Has Dog?" TEXT,
  "Weekly Allowance (£)" REAL,
  "Phone" TEXT
);

CREATE TABLE "Treatments" (
  "Cat Ref" TEXT,
  "Treatment" TEXT,
  "Practice" TEXT,
  "Treated On" DATE,
  "Settled On" DATE,
  "List Price (£)" REAL,
  "Charity Discount (£)" REAL,
  "Amount Billed (£)" REAL,
  "Emergency?" TEXT
);
