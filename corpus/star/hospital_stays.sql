CREATE TABLE DimDate (
  DateKey INTEGER PRIMARY KEY,
  FullDate DATE,
  CalendarYear INTEGER,
  FiscalYear INTEGER,
  MonthName TEXT,
  DayOfWeekName TEXT,
  WeekendFlag BOOLEAN
);

CREATE TABLE DimPatient (
  PatientKey INTEGER PRIMARY KEY,
  MRN TEXT,
  FirstName TEXT,
  LastName TEXT,
  BirthDate DATE,
  Sex CHAR(1),
  HomeTown TEXT,
  GPPractice TEXT
);

CREATE TABLE DimWard (
  WardKey INTEGER PRIMARY KEY,
  WardName TEXT,
  Campus TEXT,
  BedCount INTEGER,
  IsCriticalCare BOOLEAN
);

CREATE TABLE DimConsultant (
  ConsultantKey INTEGER PRIMARY KEY,
  ConsultantName TEXT,
  Specialty TEXT,
  AppointedDate DATE,
  IsLocum BOOLEAN
);

CREATE TABLE FactStay (
  StayKey INTEGER PRIMARY KEY,
  PatientKey INTEGER REFERENCES DimPatient (PatientKey),
  WardKey INTEGER REFERENCES DimWard (WardKey),
  ConsultantKey INTEGER REFERENCES DimConsultant (ConsultantKey),
  AdmitDateKey INTEGER REFERENCES DimDate (DateKey),
  DischargeDateKey INTEGER REFERENCES DimDate (DateKey),
  AdmissionType TEXT,
  DischargeDestination TEXT,
  LengthOfStayDays INTEGER,
  TheatreMinutes INTEGER,
  TotalCost DECIMAL(12,2),
  TariffIncome DECIMAL(12,2),
  ReadmissionFlag BOOLEAN
);

CREATE TABLE FactSafetyIncident (
  IncidentKey INTEGER PRIMARY KEY,
  DateKey INTEGER REFERENCES DimDate (DateKey),
  WardKey INTEGER REFERENCES DimWard (WardKey),
  IncidentType TEXT,
  HarmLevel TEXT
);
