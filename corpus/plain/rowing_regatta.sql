CREATE TABLE Boat_Clubs (
  club_code TEXT PRIMARY KEY,
  club_name TEXT,
  river TEXT,
  year_formed INTEGER,
  no_of_members INTEGER,
  blade_colour TEXT
);

CREATE TABLE Rowers (
  rower_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  age INTEGER,
  height REAL,
  weight REAL,
  side TEXT,
  club_code TEXT REFERENCES Boat_Clubs (club_code)
);

CREATE TABLE Boats (
  boat_id INTEGER PRIMARY KEY,
  boat_name TEXT,
  club_code TEXT REFERENCES Boat_Clubs (club_code),
  seats INTEGER,
  maker TEXT,
  year_bought INTEGER,
  price REAL
);

CREATE TABLE Heats (
  heat_id INTEGER PRIMARY KEY,
  heat_date DATE,
  distance INTEGER,
  wind_speed REAL,
  winning_boat INTEGER REFERENCES Boats (boat_id),
  runner_up INTEGER REFERENCES Boats (boat_id),
  winning_time REAL
);

CREATE TABLE Seated (
  rower_id INTEGER REFERENCES Rowers (rower_id),
  boat_id INTEGER REFERENCES Boats (boat_id),
  seat_no INTEGER,
  PRIMARY KEY (rower_id, boat_id)
);
