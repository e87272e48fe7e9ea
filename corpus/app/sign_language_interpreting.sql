CREATE TABLE Territory (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE Industry (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE Organization (
  id INTEGER PRIMARY KEY,
  name TEXT,
  industryId INTEGER REFERENCES Industry(id),
  paymentTermsDays INTEGER,
  onHold BOOLEAN,
  createdAt DATETIME,
  updatedAt DATETIME
);
CREATE TABLE Site (
  id INTEGER PRIMARY KEY,
  name TEXT,
  organizationId INTEGER REFERENCES Organization(id),
  territoryId INTEGER REFERENCES Territory(id),
  hasParking BOOLEAN,
  createdAt DATETIME,
  updatedAt DATETIME
);
CREATE TABLE Interpreter (
  id INTEGER PRIMARY KEY,
  displayName TEXT,
  email TEXT,
  level TEXT,
  mentorId INTEGER REFERENCES Interpreter(id),
  dayRate REAL,
  nightRate REAL,
  vettingExpiresAt DATE,
  createdAt DATETIME,
  updatedAt DATETIME
);
CREATE TABLE Skill (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE InterpreterSkill (
  interpreterId INTEGER REFERENCES Interpreter(id),
  skillId INTEGER REFERENCES Skill(id),
  awardedAt DATE
);
CREATE TABLE CancelReason (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE Assignment (
  id INTEGER PRIMARY KEY,
  reference TEXT,
  siteId INTEGER REFERENCES Site(id),
  interpreterId INTEGER REFERENCES Interpreter(id),
  mode TEXT,
  status TEXT,
  requestedAt DATETIME,
  startsAt DATETIME,
  bookedMinutes INTEGER,
  workedMinutes INTEGER,
  chargeAmount REAL,
  payAmount REAL,
  createdAt DATETIME,
  updatedAt DATETIME
);
CREATE TABLE Cancellation (
  id INTEGER PRIMARY KEY,
  assignmentId INTEGER REFERENCES Assignment(id),
  cancelReasonId INTEGER REFERENCES CancelReason(id),
  noticeHours INTEGER,
  feeAmount REAL
);
CREATE TABLE ExpenseType (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE Expense (
  id INTEGER PRIMARY KEY,
  assignmentId INTEGER REFERENCES Assignment(id),
  expenseTypeId INTEGER REFERENCES ExpenseType(id),
  claimedAmount REAL,
  approvedAmount REAL,
  claimedAt DATE
);
CREATE TABLE Feedback (
  id INTEGER PRIMARY KEY,
  assignmentId INTEGER REFERENCES Assignment(id),
  clarityScore INTEGER,
  punctualityScore INTEGER,
  comment TEXT
);
