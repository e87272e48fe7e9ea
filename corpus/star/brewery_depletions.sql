CREATE TABLE Dates (
  DateKey INTEGER PRIMARY KEY,
  TheDate DATE,
  CalYear INTEGER,
  MonthName TEXT
);

CREATE TABLE Beers (
  BeerKey INTEGER PRIMARY KEY,
  BeerName TEXT,
  Style TEXT,
  ABV REAL,
  Availability TEXT,
  LaunchDate DATE
);

CREATE TABLE Packages (
  PackageKey INTEGER PRIMARY KEY,
  PackageName TEXT,
  IsDraft BOOLEAN,
  GallonsEach REAL
);

CREATE TABLE Wholesalers (
  WholesalerKey INTEGER PRIMARY KEY,
  WholesalerName TEXT,
  State TEXT
);

CREATE TABLE Outlets (
  OutletKey INTEGER PRIMARY KEY,
  OutletName TEXT,
  WholesalerKey INTEGER REFERENCES Wholesalers (WholesalerKey),
  Premise TEXT,
  TradeChannel TEXT,
  IsChain BOOLEAN,
  BrandRep TEXT
);

CREATE TABLE Depletions (
  DepletionKey INTEGER PRIMARY KEY,
  DateKey INTEGER REFERENCES Dates (DateKey),
  BeerKey INTEGER REFERENCES Beers (BeerKey),
  PackageKey INTEGER REFERENCES Packages (PackageKey),
  OutletKey INTEGER REFERENCES Outlets (OutletKey),
  Units INTEGER,
  Barrels REAL,
  Dollars DECIMAL(12,2),
  PostOffDollars DECIMAL(12,2), -- price promotion funded by the brewery
  StaleUnits INTEGER
);

CREATE TABLE Brews (
  BrewKey INTEGER PRIMARY KEY,
  BeerKey INTEGER REFERENCES Beers (BeerKey),
  BrewDateKey INTEGER REFERENCES Dates (DateKey),
  PackagedDateKey INTEGER REFERENCES Dates (DateKey),
  Tank TEXT,
  Brewer TEXT,
  BarrelsBrewed REAL,
  BarrelsPackaged REAL,
  IngredientCost DECIMAL(12,2)
);
