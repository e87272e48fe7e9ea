CREATE TABLE Dim_Date (
  Date_Key INTEGER PRIMARY KEY,
  Full_Date DATE,
  Cal_Year INTEGER,
  Cal_Month INTEGER,
  Day_Name TEXT
);

CREATE TABLE Dim_Org (
  Org_Key INTEGER PRIMARY KEY,
  Department TEXT,
  Function TEXT
);

CREATE TABLE Dim_Employee (
  Employee_Key INTEGER PRIMARY KEY,
  Given_Name TEXT,
  Family_Name TEXT,
  Work_Email TEXT,
  Org_Key INTEGER REFERENCES Dim_Org (Org_Key),
  Manager_Key INTEGER REFERENCES Dim_Employee (Employee_Key),
  Gender TEXT,
  Birth_Date DATE,
  Hire_Date DATE,
  Exit_Date DATE,
  Exit_Reason TEXT,
  Grade INTEGER,
  FTE REAL,
  Annual_Salary DECIMAL(12,2),
  Work_Location TEXT
);

CREATE TABLE Dim_Absence_Type (
  Absence_Type_Key INTEGER PRIMARY KEY,
  Absence_Type TEXT,
  Paid_Flag BOOLEAN
);

CREATE TABLE Fact_Absence (
  Absence_Key INTEGER PRIMARY KEY,
  Employee_Key INTEGER REFERENCES Dim_Employee (Employee_Key),
  Absence_Type_Key INTEGER REFERENCES Dim_Absence_Type (Absence_Type_Key),
  Start_Date_Key INTEGER REFERENCES Dim_Date (Date_Key),
  Return_Date_Key INTEGER REFERENCES Dim_Date (Date_Key),
  Days_Lost REAL,
  Certified_Flag BOOLEAN
);

CREATE TABLE Fact_Pay (
  Pay_Key INTEGER PRIMARY KEY,
  Employee_Key INTEGER REFERENCES Dim_Employee (Employee_Key),
  Date_Key INTEGER REFERENCES Dim_Date (Date_Key),
  Base_Pay DECIMAL(12,2),
  Overtime_Hours REAL,
  Overtime_Pay DECIMAL(12,2),
  Bonus_Pay DECIMAL(12,2),
  Gross_Pay DECIMAL(12,2),
  Employer_Pension DECIMAL(12,2)
);
