CREATE TABLE School (
  SchID INTEGER PRIMARY KEY,
  SchName TEXT,
  District TEXT,
  Enrolment INTEGER,
  Type TEXT,
  Estd INTEGER,
  AvgClassSize REAL
);

CREATE TABLE Pupil (
  PupilID INTEGER PRIMARY KEY,
  Fname TEXT,
  Lname TEXT,
  Grade INTEGER,
  Age INTEGER,
  GPA REAL,
  SchID INTEGER REFERENCES School (SchID)
);

CREATE TABLE Project (
  ProjID INTEGER PRIMARY KEY,
  ProjTitle TEXT,
  Field TEXT,
  PupilID INTEGER REFERENCES Pupil (PupilID),
  Cost REAL,
  WeeksTaken INTEGER,
  Medal TEXT
);

CREATE TABLE Judge (
  JudgeID INTEGER PRIMARY KEY,
  JName TEXT,
  Employer TEXT,
  Degree TEXT,
  YearsJudging INTEGER
);

CREATE TABLE Marks (
  ProjID INTEGER REFERENCES Project (ProjID),
  JudgeID INTEGER REFERENCES Judge (JudgeID),
  Score INTEGER,
  Originality INTEGER,
  PRIMARY KEY (ProjID, JudgeID)
);
