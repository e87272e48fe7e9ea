CREATE TABLE Teams (
  TeamId INTEGER PRIMARY KEY,
  TeamName TEXT,
  Region TEXT
);

CREATE TABLE Agents (
  AgentId INTEGER PRIMARY KEY,
  FullName TEXT,
  Email TEXT,
  TeamId INTEGER REFERENCES Teams (TeamId),
  SupervisorId INTEGER REFERENCES Agents (AgentId),
  HiredOn DATE,
  IsActive BOOLEAN
);

CREATE TABLE Organizations (
  OrgId INTEGER PRIMARY KEY,
  OrgName TEXT,
  Plan TEXT,
  Country TEXT
);

CREATE TABLE Requesters (
  RequesterId INTEGER PRIMARY KEY,
  Name TEXT,
  Email TEXT,
  Phone TEXT,
  OrgId INTEGER REFERENCES Organizations (OrgId)
);

CREATE TABLE Tickets (
  TicketId INTEGER PRIMARY KEY,
  Subject TEXT,
  RequesterId INTEGER REFERENCES Requesters (RequesterId),
  AssigneeId INTEGER REFERENCES Agents (AgentId),
  Status TEXT,
  Priority TEXT,
  Channel TEXT,
  CreatedAt DATETIME,
  DueAt DATETIME,
  ResolvedAt DATETIME,
  Satisfaction INTEGER,
  Escalated BOOLEAN
);

CREATE TABLE Comments (
  CommentId INTEGER PRIMARY KEY,
  TicketId INTEGER REFERENCES Tickets (TicketId),
  Body TEXT,
  IsPublic BOOLEAN,
  PostedAt DATETIME,
  MinutesSpent INTEGER
);
