CREATE TABLE employees (
  "Emp #" TEXT,
  "Full Name" TEXT,
  "Work Email" TEXT,
  "Job Title" TEXT,
  "Dept" TEXT,
  "Office" TEXT,
  "Reports To" TEXT,
  "HR Partner" TEXT,
  "Contract" TEXT,
  "Gender" TEXT,
  "DOB" DATE,
  "Hire Date" DATE,
  "Exit Date" DATE,
  "Base Salary" INTEGER,
  "Bonus" INTEGER,
  "Car Allowance" INTEGER
);
