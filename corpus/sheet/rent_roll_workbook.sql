CREATE TABLE rent_roll (
  "Property" TEXT,
  "Suite" TEXT,
  "Use" TEXT,
  "Tenant" TEXT,
  "Status" TEXT,
  "Area (sq ft)" INTEGER,
  "Passing Rent p.a." REAL,
  "ERV p.a." REAL, -- estimated rental value
  "Service Charge" REAL,
  "Arrears" REAL,
  "Lease Start" DATE,
  "Lease Expiry" DATE,
  "Break Date" DATE,
  "Next Review" DATE,
  "EPC" TEXT,
  "Guarantor?" TEXT,
  "Agent" TEXT
);
