CREATE TABLE DimDate (
  DateKey INTEGER PRIMARY KEY,
  Date DATE,
  Year INTEGER,
  DayName TEXT
);

CREATE TABLE DimPatient (
  PatientKey INTEGER PRIMARY KEY,
  PatientName TEXT,
  Sex CHAR(1),
  BirthDate DATE,
  RegisteredDate DATE,
  PreferredLanguage TEXT,
  IsSmoker BOOLEAN,
  IsDiabetic BOOLEAN,
  Phone TEXT
);

CREATE TABLE DimClinician (
  ClinicianKey INTEGER PRIMARY KEY,
  ClinicianName TEXT,
  Specialty TEXT,
  QualifiedDate DATE,
  IsLocum BOOLEAN
);

CREATE TABLE DimClinic (
  ClinicKey INTEGER PRIMARY KEY,
  ClinicName TEXT,
  District TEXT,
  ExamRooms INTEGER
);

CREATE TABLE DimPayer (
  PayerKey INTEGER PRIMARY KEY,
  PayerName TEXT,
  PayerType TEXT
);

CREATE TABLE FactVisit (
  VisitKey INTEGER PRIMARY KEY,
  ReferralDateKey INTEGER REFERENCES DimDate (DateKey),
  VisitDateKey INTEGER REFERENCES DimDate (DateKey),
  PatientKey INTEGER REFERENCES DimPatient (PatientKey),
  AttendingClinicianKey INTEGER REFERENCES DimClinician (ClinicianKey),
  ReferringClinicianKey INTEGER REFERENCES DimClinician (ClinicianKey),
  ClinicKey INTEGER REFERENCES DimClinic (ClinicKey),
  PayerKey INTEGER REFERENCES DimPayer (PayerKey),
  VisitMode TEXT,
  Urgency INTEGER,
  Diagnosis TEXT,
  WaitMinutes INTEGER,
  ConsultMinutes INTEGER,
  TestsOrdered INTEGER,
  BilledAmount DECIMAL(12,2),
  InsurerPaid DECIMAL(12,2),
  PatientPaid DECIMAL(12,2),
  Satisfaction INTEGER
);
