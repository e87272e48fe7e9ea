CREATE TABLE detailed_report (
  "Date" DATE,
  "Person" TEXT,
  "Role" TEXT,
  "Client" TEXT,
  "Project" TEXT,
  "Task" TEXT,
  "Notes" TEXT,
  "Hours" REAL,
  "Billable?" TEXT,
  "Invoiced?" TEXT,
  "Approved?" TEXT,
  "Billable Rate" REAL,
  "Billable Amount" REAL,
  "Cost Amount" REAL
);
