CREATE TABLE "Staff" (
  "Name" TEXT,
  "Team" TEXT,
  "Site" TEXT,
  "Line Manager" TEXT,
  "Joined" DATE,
  "Born" DATE,
  "Annual Entitlement (days)" INTEGER,
  "Carried Over (days)" INTEGER,
  "Weekly Hours" REAL
);

CREATE TABLE "Absences" (
  "Employee" TEXT,
  "Absence Type" TEXT,
  "Requested On" DATE,
  "First Day" DATE,
  "Days Off" INTEGER,
  "Last Day" DATE,
  "Covered By" TEXT,
  "Cover Cost (£)" REAL,
  "Doctor's Note" TEXT
);
