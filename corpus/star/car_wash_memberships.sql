CREATE TABLE dm_date (
  dateid INTEGER PRIMARY KEY,
  thedate DATE,
  yearnum INTEGER,
  dayname TEXT,
  israiny BOOLEAN
);

CREATE TABLE dm_site (
  siteid INTEGER PRIMARY KEY,
  sitename TEXT,
  market TEXT,
  tunnelfeet INTEGER,
  vacuums INTEGER,
  opendate DATE
);

CREATE TABLE dm_package (
  packageid INTEGER PRIMARY KEY,
  packagename TEXT,
  singleprice DECIMAL(12,2),
  monthlyprice DECIMAL(12,2)
);

CREATE TABLE dm_member (
  memberid INTEGER PRIMARY KEY,
  membername TEXT,
  phone TEXT,
  joindate DATE,
  quitdate DATE,
  soldby TEXT,
  cardexpired BOOLEAN
);

CREATE TABLE ft_wash (
  washid INTEGER PRIMARY KEY,
  dateid INTEGER REFERENCES dm_date (dateid),
  siteid INTEGER REFERENCES dm_site (siteid),
  packageid INTEGER REFERENCES dm_package (packageid),
  memberid INTEGER REFERENCES dm_member (memberid),
  hourofday INTEGER,
  amountpaid DECIMAL(12,2),
  queueseconds INTEGER,
  watergallons REAL,
  chemcost DECIMAL(12,2),
  rewash BOOLEAN
);

CREATE TABLE ft_damageclaim (
  claimid INTEGER PRIMARY KEY,
  dateid INTEGER REFERENCES dm_date (dateid),
  siteid INTEGER REFERENCES dm_site (siteid),
  damagetype TEXT,
  claimed DECIMAL(12,2),
  decision TEXT,
  paidout DECIMAL(12,2)
);
