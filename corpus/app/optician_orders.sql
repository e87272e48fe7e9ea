CREATE TABLE practices (
  id INTEGER PRIMARY KEY,
  name VARCHAR(40)
);
CREATE TABLE optometrists (
  id INTEGER PRIMARY KEY,
  name VARCHAR(80),
  is_locum BOOLEAN,
  day_rate DECIMAL(6,2)
);
CREATE TABLE patients (
  id INTEGER PRIMARY KEY,
  first_name VARCHAR(40),
  last_name VARCHAR(40),
  phone VARCHAR(20),
  born_on DATE,
  wears_contacts BOOLEAN,
  recall_on DATE,
  created_at DATETIME
);
CREATE TABLE exams (
  id INTEGER PRIMARY KEY,
  patient_id INTEGER REFERENCES patients(id),
  optometrist_id INTEGER REFERENCES optometrists(id),
  practice_id INTEGER REFERENCES practices(id),
  funding VARCHAR(10),
  fee DECIMAL(5,2),
  sphere_right REAL,
  sphere_left REAL,
  referred BOOLEAN,
  minutes INTEGER,
  examined_at DATETIME
);
CREATE TABLE frames (
  id INTEGER PRIMARY KEY,
  model VARCHAR(40),
  brand VARCHAR(30),
  material VARCHAR(12),
  for_kids BOOLEAN,
  price DECIMAL(6,2),
  in_stock INTEGER
);
CREATE TABLE spectacle_orders (
  id INTEGER PRIMARY KEY,
  ticket VARCHAR(10),
  exam_id INTEGER REFERENCES exams(id),
  frame_id INTEGER REFERENCES frames(id),
  lens VARCHAR(14),
  coating VARCHAR(14),
  lab VARCHAR(20),
  total DECIMAL(7,2),
  deposit DECIMAL(7,2),
  remade BOOLEAN,
  ordered_on DATE,
  ready_on DATE,
  collected_on DATE
);
