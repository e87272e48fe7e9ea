CREATE TABLE pontoons (
  id INTEGER PRIMARY KEY,
  name TEXT,
  has_power BOOLEAN
);
CREATE TABLE berths (
  id INTEGER PRIMARY KEY,
  pontoon_id INTEGER REFERENCES pontoons(id),
  label TEXT,
  max_length_m REAL,
  depth_m REAL
);
CREATE TABLE owners (
  id INTEGER PRIMARY KEY,
  name TEXT,
  email TEXT,
  home_town TEXT,
  direct_debit BOOLEAN,
  customer_since DATE
);
CREATE TABLE boats (
  id INTEGER PRIMARY KEY,
  owner_id INTEGER REFERENCES owners(id),
  berth_id INTEGER REFERENCES berths(id),
  name TEXT,
  kind TEXT,
  length_m REAL,
  draft_m REAL,
  year_built INTEGER,
  liveaboard BOOLEAN,
  safety_cert_until DATE
);
CREATE TABLE charges (
  id INTEGER PRIMARY KEY,
  boat_id INTEGER REFERENCES boats(id),
  item TEXT,
  quantity REAL,
  amount REAL,
  charged_on DATE,
  settled_on DATE
);
CREATE TABLE yard_jobs (
  id INTEGER PRIMARY KEY,
  boat_id INTEGER REFERENCES boats(id),
  task TEXT,
  foreman TEXT,
  hours REAL,
  booked_for DATE,
  signed_off BOOLEAN
);
