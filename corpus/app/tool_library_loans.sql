CREATE TABLE members (
  id INTEGER PRIMARY KEY,
  first_name varchar(40),
  last_name varchar(40),
  email varchar(254),
  ward varchar(30),
  membership varchar(12),
  is_volunteer bool,
  joined date,
  expires date
);
CREATE TABLE things (
  id INTEGER PRIMARY KEY,
  name varchar(60),
  shelf varchar(20),
  state varchar(10),
  replacement_value decimal,
  donor_id INTEGER REFERENCES members(id),
  needs_induction bool,
  safety_tested date
);
CREATE TABLE loans (
  id INTEGER PRIMARY KEY,
  borrower_id INTEGER REFERENCES members(id),
  thing_id INTEGER REFERENCES things(id),
  checked_out date,
  due_back date,
  returned date,
  renewals smallint,
  donation decimal,
  late_fee decimal
);
CREATE TABLE workshops (
  id INTEGER PRIMARY KEY,
  title varchar(60),
  held_on date,
  places smallint
);
CREATE TABLE signups (
  id INTEGER PRIMARY KEY,
  workshop_id INTEGER REFERENCES workshops(id),
  member_id INTEGER REFERENCES members(id),
  attended bool
);
