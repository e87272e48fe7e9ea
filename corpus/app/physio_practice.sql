CREATE TABLE Clinics (
  Id INTEGER PRIMARY KEY,
  Name NVARCHAR(80),
  RoomCount INT
);
CREATE TABLE Therapists (
  Id INTEGER PRIMARY KEY,
  ClinicId INT REFERENCES Clinics(Id),
  FullName NVARCHAR(120),
  Specialty NVARCHAR(40),
  SupervisorId INT REFERENCES Therapists(Id),
  LicenceExpiresOn DATE
);
CREATE TABLE Patients (
  Id INTEGER PRIMARY KEY,
  FirstName NVARCHAR(60),
  LastName NVARCHAR(60),
  BirthDate DATE,
  Mobile NVARCHAR(20),
  ReferralSource NVARCHAR(30),
  CreatedUtc DATETIME2,
  IsDeleted BIT
);
CREATE TABLE TreatmentPlans (
  Id INTEGER PRIMARY KEY,
  PatientId INT REFERENCES Patients(Id),
  BodyArea NVARCHAR(30),
  SessionsPrescribed INT,
  InitialPainScore INT,
  FinalPainScore INT,
  OpenedOn DATE,
  DischargedOn DATE
);
CREATE TABLE Sessions (
  Id INTEGER PRIMARY KEY,
  TreatmentPlanId INT REFERENCES TreatmentPlans(Id),
  TherapistId INT REFERENCES Therapists(Id),
  StartUtc DATETIME2,
  DurationMinutes INT,
  Status INT, -- 0 scheduled, 1 attended, 2 cancelled, 3 did not attend
  IsTelehealth BIT,
  Fee DECIMAL(18,2),
  PaidUtc DATETIME2
);
