CREATE TABLE Faculty (
  Faculty_Code TEXT PRIMARY KEY,
  Faculty_Name TEXT,
  Building TEXT
);

CREATE TABLE Tutor (
  Tutor_No INTEGER PRIMARY KEY,
  Tutor_Name TEXT,
  Faculty_Code TEXT REFERENCES Faculty (Faculty_Code),
  Day_Rate REAL,
  Freelance BOOLEAN
);

CREATE TABLE Workshop (
  Workshop_No INTEGER PRIMARY KEY,
  Title TEXT,
  Tutor_No INTEGER REFERENCES Tutor (Tutor_No),
  Level TEXT,
  Price REAL,
  Places INTEGER,
  Starts DATE,
  Is_Online BOOLEAN,
  Prerequisite_No INTEGER REFERENCES Workshop (Workshop_No)
);

CREATE TABLE Employer (
  Employer_No INTEGER PRIMARY KEY,
  Employer_Name TEXT,
  Industry TEXT,
  Town TEXT
);

CREATE TABLE Learner (
  Learner_No INTEGER PRIMARY KEY,
  First_Name TEXT,
  Surname TEXT,
  Town TEXT,
  DOB DATE,
  Employer_No INTEGER REFERENCES Employer (Employer_No),
  Mobile TEXT
);

CREATE TABLE Place_Booking (
  Booking_No INTEGER PRIMARY KEY,
  Workshop_No INTEGER REFERENCES Workshop (Workshop_No),
  Learner_No INTEGER REFERENCES Learner (Learner_No),
  Booked DATE,
  Fee_Paid REAL,
  Mark INTEGER,
  Certificate_Sent DATE,
  Withdrew BOOLEAN
);
