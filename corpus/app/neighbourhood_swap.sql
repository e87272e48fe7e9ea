CREATE TABLE neighbourhoods (
  id INTEGER PRIMARY KEY,
  name VARCHAR(50),
  households INTEGER
);
CREATE TABLE neighbours (
  id INTEGER PRIMARY KEY,
  neighbourhood_id INTEGER REFERENCES neighbourhoods(id),
  name VARCHAR(80),
  email VARCHAR(120),
  role VARCHAR(10),
  karma INTEGER,
  address_verified BOOLEAN,
  digest VARCHAR(8),
  joined_at DATETIME,
  last_seen_at DATETIME
);
CREATE TABLE posts (
  id INTEGER PRIMARY KEY,
  author_id INTEGER REFERENCES neighbours(id),
  claimed_by_id INTEGER REFERENCES neighbours(id),
  board VARCHAR(14),
  title VARCHAR(120),
  thanks_count INTEGER,
  view_count INTEGER,
  pinned BOOLEAN,
  created_at DATETIME,
  hidden_at DATETIME
);
CREATE TABLE flags (
  id INTEGER PRIMARY KEY,
  post_id INTEGER REFERENCES posts(id),
  reason VARCHAR(12),
  decision VARCHAR(10),
  flagged_at DATETIME
);
CREATE TABLE meetups (
  id INTEGER PRIMARY KEY,
  name VARCHAR(80),
  venue VARCHAR(40),
  max_people INTEGER,
  starts_at DATETIME
);
CREATE TABLE rsvps (
  id INTEGER PRIMARY KEY,
  meetup_id INTEGER REFERENCES meetups(id),
  neighbour_id INTEGER REFERENCES neighbours(id),
  answer VARCHAR(6),
  plus_ones INTEGER
);
