CREATE TABLE "Candidates" (
  "Candidate" TEXT,
  "E-mail" TEXT,
  "Role Applied For" TEXT,
  "Location" TEXT,
  "Source" TEXT,
  "Recruiter" TEXT,
  "Hiring Mgr" TEXT,
  "Stage" TEXT,
  "Applied" DATE,
  "Interviewed" DATE,
  "Offer Date" DATE,
  "Start Date" DATE,
  "Yrs Experience" INTEGER,
  "Test Score" INTEGER,
  "Expected Salary" INTEGER,
  "Offered Salary" INTEGER
);
