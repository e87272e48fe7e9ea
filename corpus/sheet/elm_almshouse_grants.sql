CREATE TABLE "Applications" (
  "Case No" TEXT,
  "Applicant" TEXT,
  "Ward" TEXT,
  "Purpose" TEXT,
  "Referred By" TEXT,
  "Received" DATE,
  "Decided" DATE,
  "Outcome" TEXT,
  "Requested (£)" REAL,
  "Awarded (£)" REAL,
  "Household Size" INTEGER,
  "Weekly Income (£)" REAL,
  "Visited By" TEXT
);

CREATE TABLE "Referrers" (
  "Agency" TEXT,
  "Agency Type" TEXT,
  "Contact Name" TEXT,
  "Email" TEXT,
  "Partner Since" DATE,
  "Review Due" DATE,
  "Yearly Cap (£)" REAL,
  "Agreement Signed?" TEXT
);

CREATE TABLE "Payments" (
  "Voucher No" TEXT,
  "Case No" TEXT,
  "Paid On" DATE,
  "Amount (£)" REAL,
  "Fund" TEXT,
  "Method" TEXT,
  "Paid To" TEXT,
  "Signed Off By" TEXT,
  "Receipt Back?" TEXT
);
