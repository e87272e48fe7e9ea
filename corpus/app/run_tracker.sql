CREATE TABLE athletes (
  id INTEGER PRIMARY KEY,
  display_name TEXT,
  sex TEXT,
  birthdate DATE,
  weight_kg REAL,
  home_city TEXT,
  is_pro BOOLEAN,
  coach_id INTEGER REFERENCES athletes(id),
  date_joined DATETIME
);
CREATE TABLE gear (
  id INTEGER PRIMARY KEY,
  nickname TEXT,
  brand TEXT,
  bought_on DATE,
  retired BOOLEAN
);
CREATE TABLE workouts (
  id INTEGER PRIMARY KEY,
  athlete_id INTEGER REFERENCES athletes(id),
  gear_id INTEGER REFERENCES gear(id),
  name TEXT,
  sport TEXT,
  distance_meters INTEGER,
  moving_seconds INTEGER,
  climb_meters INTEGER,
  avg_heart_rate INTEGER,
  calories INTEGER,
  kudos INTEGER,
  visibility TEXT,
  indoor BOOLEAN,
  started_at DATETIME
);
CREATE TABLE challenges (
  id INTEGER PRIMARY KEY,
  title TEXT,
  starts_on DATE,
  ends_on DATE
);
CREATE TABLE challenge_entries (
  id INTEGER PRIMARY KEY,
  challenge_id INTEGER REFERENCES challenges(id),
  athlete_id INTEGER REFERENCES athletes(id),
  percent_done INTEGER,
  badge_awarded BOOLEAN
);
