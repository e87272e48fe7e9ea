CREATE TABLE accounts_user (
  id INTEGER PRIMARY KEY,
  full_name varchar(150),
  email varchar(254),
  is_verified bool,
  date_joined datetime,
  password varchar(128)
);
CREATE TABLE stays_listing (
  id INTEGER PRIMARY KEY,
  host_id INTEGER REFERENCES accounts_user(id),
  title varchar(120),
  area varchar(40),
  kind varchar(20),
  bedrooms smallint,
  sleeps smallint,
  nightly_rate decimal,
  has_hot_tub bool,
  is_published bool,
  created datetime
);
CREATE TABLE stays_booking (
  id INTEGER PRIMARY KEY,
  reference varchar(10),
  listing_id INTEGER REFERENCES stays_listing(id),
  guest_id INTEGER REFERENCES accounts_user(id),
  state varchar(1),
  booked_on date,
  check_in date,
  nights smallint,
  party_size smallint,
  total decimal,
  cleaning_fee decimal,
  platform_fee decimal
);
CREATE TABLE stays_review (
  id INTEGER PRIMARY KEY,
  booking_id INTEGER REFERENCES stays_booking(id),
  stars smallint,
  body text,
  host_reply text,
  posted datetime
);
