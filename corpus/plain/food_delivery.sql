CREATE TABLE Zone (
  ZoneId INTEGER PRIMARY KEY,
  ZoneName TEXT,
  City TEXT
);

CREATE TABLE Kitchen (
  KitchenId INTEGER PRIMARY KEY,
  KitchenName TEXT,
  Cuisine TEXT,
  ZoneId INTEGER REFERENCES Zone (ZoneId),
  CommissionPct REAL,
  Rating REAL,
  IsOpen BOOLEAN
);

CREATE TABLE MenuItem (
  MenuItemId INTEGER PRIMARY KEY,
  KitchenId INTEGER REFERENCES Kitchen (KitchenId),
  ItemName TEXT,
  Price REAL,
  IsVegan BOOLEAN
);

CREATE TABLE Eater (
  EaterId INTEGER PRIMARY KEY,
  Name TEXT,
  Email TEXT,
  City TEXT,
  SignupDate DATE,
  IsMember BOOLEAN
);

CREATE TABLE Courier (
  CourierId INTEGER PRIMARY KEY,
  Name TEXT,
  Vehicle TEXT,
  StartDate DATE
);

CREATE TABLE Orders (
  OrderId INTEGER PRIMARY KEY,
  EaterId INTEGER REFERENCES Eater (EaterId),
  CourierId INTEGER REFERENCES Courier (CourierId),
  KitchenId INTEGER REFERENCES Kitchen (KitchenId),
  PlacedAt DATETIME,
  DeliveredAt DATETIME,
  Subtotal REAL,
  DeliveryFee REAL,
  Tip REAL,
  PromoCode TEXT,
  Status TEXT
);

CREATE TABLE OrderItem (
  OrderId INTEGER REFERENCES Orders (OrderId),
  MenuItemId INTEGER REFERENCES MenuItem (MenuItemId),
  Quantity INTEGER,
  PRIMARY KEY (OrderId, MenuItemId)
);
