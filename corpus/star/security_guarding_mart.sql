CREATE TABLE DimDate (DateId INTEGER PRIMARY KEY, FullDate DATE, YearNo INTEGER, IsWeekend BOOLEAN);
CREATE TABLE DimClient (ClientId INTEGER PRIMARY KEY, ClientName TEXT, Industry TEXT, AccountDirector TEXT, ContractStart DATE);
CREATE TABLE DimOfficer (OfficerId INTEGER PRIMARY KEY, OfficerName TEXT, EmploymentType TEXT, DateOfBirth DATE, LicenceExpiry DATE, IsFirstAider BOOLEAN);
CREATE TABLE DimService (ServiceId INTEGER PRIMARY KEY, ServiceName TEXT);
CREATE TABLE DimOffice (OfficeId INTEGER PRIMARY KEY, OfficeName TEXT);
CREATE TABLE FactShift (ShiftId INTEGER PRIMARY KEY, DateId INTEGER REFERENCES DimDate, ClientId INTEGER REFERENCES DimClient, OfficerId INTEGER REFERENCES DimOfficer, ServiceId INTEGER REFERENCES DimService, OfficeId INTEGER REFERENCES DimOffice, ShiftType TEXT, ContractedHours REAL, WorkedHours REAL, OvertimeHours REAL, BilledAmount REAL, WageCost REAL, PatrolsDue INTEGER, PatrolsCompleted INTEGER, MinutesLate INTEGER);
CREATE TABLE FactIncident (IncidentId INTEGER PRIMARY KEY, DateId INTEGER REFERENCES DimDate, ClientId INTEGER REFERENCES DimClient, IncidentType TEXT, LossValue REAL, RecoveredValue REAL, PoliceCalled BOOLEAN);
