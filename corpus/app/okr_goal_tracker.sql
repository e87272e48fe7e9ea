CREATE TABLE departments (
  id INTEGER PRIMARY KEY,
  name TEXT,
  parent_id INTEGER REFERENCES departments(id)
);
CREATE TABLE users (
  id INTEGER PRIMARY KEY,
  full_name TEXT,
  email TEXT,
  is_manager BOOLEAN
);
CREATE TABLE cycles (
  id INTEGER PRIMARY KEY,
  name TEXT,
  starts_on DATE,
  ends_on DATE,
  locked BOOLEAN
);
CREATE TABLE objectives (
  id INTEGER PRIMARY KEY,
  department_id INTEGER REFERENCES departments(id),
  cycle_id INTEGER REFERENCES cycles(id),
  aligned_to_id INTEGER REFERENCES objectives(id),
  title TEXT,
  ambition TEXT,
  is_private BOOLEAN
);
CREATE TABLE key_results (
  id INTEGER PRIMARY KEY,
  objective_id INTEGER REFERENCES objectives(id),
  owner_id INTEGER REFERENCES users(id),
  title TEXT,
  metric_type TEXT,
  start_value REAL,
  target_value REAL,
  current_value REAL,
  weight INTEGER,
  rag CHAR(1),
  due_on DATE
);
CREATE TABLE check_ins (
  id INTEGER PRIMARY KEY,
  key_result_id INTEGER REFERENCES key_results(id),
  confidence INTEGER,
  note TEXT,
  has_blocker BOOLEAN,
  created_at TIMESTAMP
);
