CREATE TABLE listeners (
  id INTEGER PRIMARY KEY,
  name TEXT,
  email TEXT,
  plan TEXT,
  credits_left INTEGER,
  subscribed_on DATE,
  cancelled_on DATE
);
CREATE TABLE contributors (
  id INTEGER PRIMARY KEY,
  name TEXT,
  royalty_pct REAL
);
CREATE TABLE series (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE books (
  id INTEGER PRIMARY KEY,
  title TEXT,
  author_id INTEGER REFERENCES contributors(id),
  narrator_id INTEGER REFERENCES contributors(id),
  series_id INTEGER REFERENCES series(id),
  genre TEXT,
  runtime_seconds INTEGER,
  is_exclusive BOOLEAN,
  is_abridged BOOLEAN,
  released_on DATE
);
CREATE TABLE plays (
  id INTEGER PRIMARY KEY,
  listener_id INTEGER REFERENCES listeners(id),
  book_id INTEGER REFERENCES books(id),
  device TEXT,
  speed REAL,
  seconds_listened INTEGER,
  offline BOOLEAN,
  played_at DATETIME
);
CREATE TABLE shelf_entries (
  id INTEGER PRIMARY KEY,
  listener_id INTEGER REFERENCES listeners(id),
  book_id INTEGER REFERENCES books(id),
  progress_pct INTEGER,
  stars INTEGER,
  added_on DATE,
  finished_on DATE
);
