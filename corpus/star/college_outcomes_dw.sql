CREATE TABLE DimCalendar (
  CalendarID INTEGER PRIMARY KEY,
  FullDate DATE,
  YearNum INTEGER,
  MonthName TEXT
);

CREATE TABLE DimStudent (
  StudentID INTEGER PRIMARY KEY,
  GivenName TEXT,
  Surname TEXT,
  Programme TEXT,
  StudyMode TEXT,
  Residency TEXT,
  DateOfBirth DATE,
  EnrolledOn DATE,
  GraduatedOn DATE,
  IsFirstGeneration BOOLEAN
);

CREATE TABLE DimModule (
  ModuleID INTEGER PRIMARY KEY,
  ModuleTitle TEXT,
  Faculty TEXT,
  Credits INTEGER,
  ContactHours INTEGER,
  IsElective BOOLEAN
);

CREATE TABLE DimLecturer (
  LecturerID INTEGER PRIMARY KEY,
  LecturerName TEXT,
  JobGrade TEXT,
  AppointedOn DATE,
  Salary INTEGER
);

CREATE TABLE DimCampus (
  CampusID INTEGER PRIMARY KEY,
  CampusName TEXT,
  Town TEXT
);

CREATE TABLE FactModuleResult (
  ResultID INTEGER PRIMARY KEY,
  CalendarID INTEGER REFERENCES DimCalendar (CalendarID),
  StudentID INTEGER REFERENCES DimStudent (StudentID),
  ModuleID INTEGER REFERENCES DimModule (ModuleID),
  CampusID INTEGER REFERENCES DimCampus (CampusID),
  TeacherID INTEGER REFERENCES DimLecturer (LecturerID),
  MarkerID INTEGER REFERENCES DimLecturer (LecturerID),
  Outcome TEXT,
  AttemptNo INTEGER,
  ExamMark INTEGER,
  CourseworkMark INTEGER,
  FinalMark INTEGER,
  ClassesMissed INTEGER
);

CREATE TABLE FactTuitionCharge (
  ChargeID INTEGER PRIMARY KEY,
  CalendarID INTEGER REFERENCES DimCalendar (CalendarID),
  StudentID INTEGER REFERENCES DimStudent (StudentID),
  CampusID INTEGER REFERENCES DimCampus (CampusID),
  FundingSource TEXT,
  BilledAmount DECIMAL(12,2),
  ScholarshipAmount DECIMAL(12,2),
  ReceivedAmount DECIMAL(12,2)
);
