CREATE TABLE "Punches" (
  "Worker" TEXT,
  "Employer" TEXT,
  "Supervisor" TEXT,
  "Area" TEXT,
  "Shift" TEXT,
  "Work Day" DATE,
  "Reg Hrs" REAL,
  "OT Hrs" REAL,
  "Break (min)" INTEGER,
  "Late (min)" INTEGER,
  "Clock In" DATETIME,
  "Clock Out" DATETIME,
  "Reg Rate ($/hr)" REAL,
  "OT Rate ($/hr)" REAL,
  "Cartons Handled" INTEGER,
  "Manually Edited" BOOLEAN
);
