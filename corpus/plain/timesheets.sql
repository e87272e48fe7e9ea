CREATE TABLE Clients (
  ClientID INTEGER PRIMARY KEY,
  ClientName TEXT,
  Sector TEXT,
  Country TEXT
);

CREATE TABLE Consultants (
  ConsultantID INTEGER PRIMARY KEY,
  Name TEXT,
  Grade TEXT,
  Office TEXT,
  CostRate REAL,
  BillRate REAL,
  MentorID INTEGER REFERENCES Consultants (ConsultantID)
);

CREATE TABLE Projects (
  ProjectID INTEGER PRIMARY KEY,
  ProjectName TEXT,
  ClientID INTEGER REFERENCES Clients (ClientID),
  Status TEXT,
  Budget REAL,
  StartDate DATE,
  Deadline DATE,
  CompletedDate DATE,
  FixedPrice BOOLEAN
);

CREATE TABLE Tasks (
  TaskID INTEGER PRIMARY KEY,
  ProjectID INTEGER REFERENCES Projects (ProjectID),
  Title TEXT,
  EstimatedHours REAL,
  Priority TEXT,
  DueDate DATE,
  Done BOOLEAN
);

CREATE TABLE TimeEntries (
  EntryID INTEGER PRIMARY KEY,
  TaskID INTEGER REFERENCES Tasks (TaskID),
  ConsultantID INTEGER REFERENCES Consultants (ConsultantID),
  WorkDate DATE,
  Hours REAL,
  Billable BOOLEAN,
  Notes TEXT
);
