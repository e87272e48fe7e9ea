CREATE TABLE dimDate (
  dateKey INTEGER PRIMARY KEY,
  date DATE,
  year INTEGER,
  monthName TEXT,
  dayName TEXT,
  isWeekend BOOLEAN
);

CREATE TABLE dimHub (
  hubKey INTEGER PRIMARY KEY,
  hubName TEXT,
  city TEXT,
  setting TEXT,
  landlord TEXT
);

CREATE TABLE dimCharger (
  chargerKey INTEGER PRIMARY KEY,
  chargerCode TEXT,
  hubKey INTEGER REFERENCES dimHub (hubKey),
  powerKw INTEGER,
  connector TEXT,
  installedOn DATE,
  retiredOn DATE
);

CREATE TABLE dimDriver (
  driverKey INTEGER PRIMARY KEY,
  displayName TEXT,
  email TEXT,
  plan TEXT,
  joinedOn DATE
);

CREATE TABLE factSession (
  sessionKey INTEGER PRIMARY KEY,
  dateKey INTEGER REFERENCES dimDate (dateKey),
  chargerKey INTEGER REFERENCES dimCharger (chargerKey),
  driverKey INTEGER REFERENCES dimDriver (driverKey),
  startHour INTEGER,
  energyWh INTEGER,
  pluggedSeconds INTEGER,
  idleSeconds INTEGER,
  billedPence INTEGER,
  energyCostPence INTEGER,
  startMethod TEXT,
  endReason TEXT
);

CREATE TABLE factOutage (
  outageKey INTEGER PRIMARY KEY,
  chargerKey INTEGER REFERENCES dimCharger (chargerKey),
  reportedDateKey INTEGER REFERENCES dimDate (dateKey),
  restoredDateKey INTEGER REFERENCES dimDate (dateKey),
  cause TEXT,
  offlineMinutes INTEGER,
  engineerVisit BOOLEAN
);
