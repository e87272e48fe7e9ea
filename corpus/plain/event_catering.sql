CREATE TABLE clients (
  ClientId INTEGER PRIMARY KEY,
  DisplayName TEXT,
  Kind TEXT,
  Phone TEXT,
  Email TEXT,
  Town TEXT,
  Country TEXT,
  FirstContact DATE
);

CREATE TABLE venues (
  VenueId INTEGER PRIMARY KEY,
  VenueName TEXT,
  Town TEXT,
  Country TEXT,
  MaxGuests INTEGER,
  HasKitchen BOOLEAN,
  HireFee DECIMAL(10,2)
);

CREATE TABLE functions (
  FunctionId INTEGER PRIMARY KEY,
  Title TEXT,
  ClientId INTEGER REFERENCES clients (ClientId),
  VenueId INTEGER REFERENCES venues (VenueId),
  Occasion TEXT,
  EnquiryDate DATE,
  ConfirmedDate DATE,
  EventDate DATE,
  GuestsExpected INTEGER,
  GuestsAttended INTEGER,
  Budget DECIMAL(10,2),
  Deposit DECIMAL(10,2),
  Outdoor BOOLEAN,
  Status TEXT
);

CREATE TABLE courses (
  CourseId INTEGER PRIMARY KEY,
  CourseName TEXT
);

CREATE TABLE dishes (
  DishId INTEGER PRIMARY KEY,
  DishName TEXT,
  CourseId INTEGER REFERENCES courses (CourseId),
  Cuisine TEXT,
  MenuPrice DECIMAL(10,2),
  FoodCost DECIMAL(10,2),
  Vegetarian BOOLEAN,
  GlutenFree BOOLEAN,
  PrepMinutes INTEGER
);

CREATE TABLE function_dishes (
  FunctionId INTEGER REFERENCES functions (FunctionId),
  DishId INTEGER REFERENCES dishes (DishId),
  Portions INTEGER,
  PortionPrice DECIMAL(10,2),
  PRIMARY KEY (FunctionId, DishId)
);

CREATE TABLE crew (
  CrewId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Role TEXT,
  Town TEXT,
  Phone TEXT,
  HourlyPay DECIMAL(10,2),
  Joined DATE,
  Casual BOOLEAN,
  ReportsTo INTEGER REFERENCES crew (CrewId)
);

CREATE TABLE shifts (
  ShiftId INTEGER PRIMARY KEY,
  FunctionId INTEGER REFERENCES functions (FunctionId),
  CrewId INTEGER REFERENCES crew (CrewId),
  Hours REAL,
  Tips DECIMAL(10,2),
  NoShow BOOLEAN
);

CREATE TABLE bills (
  BillId INTEGER PRIMARY KEY,
  FunctionId INTEGER REFERENCES functions (FunctionId),
  Issued DATE,
  Due DATE,
  Settled DATE,
  Subtotal DECIMAL(10,2),
  ServiceCharge DECIMAL(10,2),
  Tax DECIMAL(10,2),
  BillingTown TEXT
);
