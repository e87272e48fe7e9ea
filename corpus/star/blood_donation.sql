CREATE TABLE DimDay (
  DayKey INTEGER PRIMARY KEY,
  DayDate DATE,
  YearNumber INTEGER,
  WeekdayName TEXT
);

CREATE TABLE DimBloodGroup (
  BloodGroupKey INTEGER PRIMARY KEY,
  GroupName TEXT,
  RhNegative BOOLEAN
);

CREATE TABLE DimDonor (
  DonorKey INTEGER PRIMARY KEY,
  Forename TEXT,
  Surname TEXT,
  BloodGroupKey INTEGER REFERENCES DimBloodGroup (BloodGroupKey),
  Sex TEXT,
  DateOfBirth DATE,
  Mobile TEXT,
  RegisteredOn DATE,
  AcceptsTexts BOOLEAN
);

CREATE TABLE DimVenue (
  VenueKey INTEGER PRIMARY KEY,
  VenueName TEXT,
  VenueType TEXT,
  Couches INTEGER
);

CREATE TABLE DimHospital (
  HospitalKey INTEGER PRIMARY KEY,
  HospitalName TEXT,
  MilesAway INTEGER
);

CREATE TABLE FactAppointment (
  AppointmentKey INTEGER PRIMARY KEY,
  DayKey INTEGER REFERENCES DimDay (DayKey),
  DonorKey INTEGER REFERENCES DimDonor (DonorKey),
  VenueKey INTEGER REFERENCES DimVenue (VenueKey),
  DonationType TEXT,
  Outcome TEXT,
  DeferralReason TEXT,
  VolumeMl INTEGER,
  WaitMinutes INTEGER,
  WalkIn BOOLEAN,
  FeltFaint BOOLEAN
);

CREATE TABLE FactIssue (
  IssueKey INTEGER PRIMARY KEY,
  DayKey INTEGER REFERENCES DimDay (DayKey),
  HospitalKey INTEGER REFERENCES DimHospital (HospitalKey),
  BloodGroupKey INTEGER REFERENCES DimBloodGroup (BloodGroupKey),
  Component TEXT,
  UnitsRequested INTEGER,
  UnitsIssued INTEGER,
  UnitsWasted INTEGER,
  Urgency TEXT,
  ChargeAmount DECIMAL(12,2)
);
