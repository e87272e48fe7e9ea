CREATE TABLE Calendar (
  CalendarID INTEGER PRIMARY KEY,
  OperatingDate DATE,
  Year INTEGER,
  MonthName TEXT,
  Weekday TEXT,
  Weather TEXT,
  HighTempF INTEGER,
  SpecialEvent TEXT
);

CREATE TABLE Attraction (
  AttractionID INTEGER PRIMARY KEY,
  AttractionName TEXT,
  Land TEXT,
  RideType TEXT,
  MinHeightIn INTEGER,
  OpenedDate DATE,
  HourlyCapacity INTEGER
);

CREATE TABLE TicketProduct (
  TicketProductID INTEGER PRIMARY KEY,
  ProductName TEXT,
  GatePrice DECIMAL(12,2)
);

CREATE TABLE SalesChannel (
  SalesChannelID INTEGER PRIMARY KEY,
  ChannelName TEXT,
  CommissionPct REAL
);

CREATE TABLE TicketSalesFact (
  TicketSaleID INTEGER PRIMARY KEY,
  PurchaseCalendarID INTEGER REFERENCES Calendar (CalendarID),
  VisitCalendarID INTEGER REFERENCES Calendar (CalendarID),
  TicketProductID INTEGER REFERENCES TicketProduct (TicketProductID),
  SalesChannelID INTEGER REFERENCES SalesChannel (SalesChannelID),
  GuestOrigin TEXT,
  Tickets INTEGER,
  PricePaid DECIMAL(12,2),
  SaleAmount DECIMAL(12,2),
  FastLaneAddOn BOOLEAN,
  Redeemed BOOLEAN
);

CREATE TABLE RideDayFact (
  RideDayID INTEGER PRIMARY KEY,
  CalendarID INTEGER REFERENCES Calendar (CalendarID),
  AttractionID INTEGER REFERENCES Attraction (AttractionID),
  Riders INTEGER,
  OperatingHours REAL,
  PeakWaitMinutes INTEGER,
  ClosedMinutes INTEGER,
  Evacuations INTEGER,
  PhotoSales DECIMAL(12,2)
);
