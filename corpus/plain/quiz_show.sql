CREATE TABLE series (
  ser_no INTEGER PRIMARY KEY,
  presenter TEXT,
  channel TEXT,
  yr INTEGER,
  jackpot INTEGER,
  avg_viewers REAL
);

CREATE TABLE heat (
  heat_id INTEGER PRIMARY KEY,
  ser_no INTEGER REFERENCES series (ser_no),
  broadcast DATE,
  viewers_m REAL,
  share REAL,
  studio TEXT
);

CREATE TABLE participant (
  part_id INTEGER PRIMARY KEY,
  full_name TEXT,
  age INTEGER,
  occupation TEXT,
  hometown TEXT,
  iq INTEGER,
  education TEXT
);

CREATE TABLE turn (
  heat_id INTEGER REFERENCES heat (heat_id),
  part_id INTEGER REFERENCES participant (part_id),
  correct INTEGER,
  passes INTEGER,
  winnings INTEGER,
  specialist_subj TEXT,
  eliminated BOOLEAN,
  PRIMARY KEY (heat_id, part_id)
);

CREATE TABLE question (
  q_id INTEGER PRIMARY KEY,
  heat_id INTEGER REFERENCES heat (heat_id),
  wording TEXT,
  category TEXT,
  difficulty INTEGER,
  worth INTEGER
);
