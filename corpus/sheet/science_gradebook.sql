CREATE TABLE "Marks" (
  "Pupil" TEXT,
  "Form" TEXT,
  "Subject" TEXT,
  "Teacher" TEXT,
  "Moderator" TEXT,
  "Assignment" TEXT,
  "Type" TEXT,
  "Date Set" DATE,
  "Date Due" DATE,
  "Handed In" DATE,
  "Out Of" INTEGER,
  "Mark" INTEGER,
  "Target Mark" INTEGER,
  "Effort (1-4)" INTEGER,
  "Grade" TEXT
);
