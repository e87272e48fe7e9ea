CREATE TABLE instructors (id INTEGER PRIMARY KEY, name TEXT, town TEXT, grade TEXT, qualified_on DATE);
CREATE TABLE learners (
  id INTEGER PRIMARY KEY,
  name TEXT,
  instructor_id INTEGER REFERENCES instructors (id),
  date_of_birth DATE,
  gearbox TEXT,
  heard_via TEXT,
  enrolled_at TIMESTAMP,
  theory_passed_on DATE
);
CREATE TABLE lessons (
  id INTEGER PRIMARY KEY,
  learner_id INTEGER REFERENCES learners (id),
  starts_at TIMESTAMP,
  booked_at TIMESTAMP,
  topic TEXT,
  state TEXT,
  hours REAL,
  miles INTEGER,
  price_pence INTEGER,
  discount_pence INTEGER
);
CREATE TABLE driving_tests (
  id INTEGER PRIMARY KEY,
  learner_id INTEGER REFERENCES learners (id),
  taken_on DATE,
  test_centre TEXT,
  attempt_number INTEGER,
  minor_faults INTEGER,
  serious_faults INTEGER,
  passed BOOLEAN
);
