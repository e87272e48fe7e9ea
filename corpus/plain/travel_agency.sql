CREATE TABLE Countries (
  CountryID INTEGER PRIMARY KEY,
  CountryName TEXT,
  Continent TEXT,
  VisaRequired BOOLEAN
);

CREATE TABLE Operators (
  OperatorID INTEGER PRIMARY KEY,
  OperatorName TEXT,
  City TEXT,
  Country TEXT,
  Phone TEXT,
  CommissionRate REAL
);

CREATE TABLE Holidays (
  HolidayID INTEGER PRIMARY KEY,
  HolidayName TEXT,
  OperatorID INTEGER REFERENCES Operators (OperatorID),
  CountryID INTEGER REFERENCES Countries (CountryID),
  Resort TEXT,
  Nights INTEGER,
  Board TEXT,
  Stars INTEGER,
  BrochurePrice DECIMAL(10,2),
  ChildFriendly BOOLEAN
);

CREATE TABLE Departures (
  DepartureID INTEGER PRIMARY KEY,
  HolidayID INTEGER REFERENCES Holidays (HolidayID),
  DepartDate DATE,
  ReturnDate DATE,
  Airport TEXT,
  Places INTEGER,
  PlacesLeft INTEGER
);

CREATE TABLE Travellers (
  TravellerID INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Email TEXT,
  Phone TEXT,
  City TEXT,
  Nationality TEXT,
  BirthDate DATE,
  PassportExpiry DATE,
  Newsletter BOOLEAN
);

CREATE TABLE Consultants (
  ConsultantID INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Branch TEXT,
  HireDate DATE,
  Salary DECIMAL(10,2),
  ManagerID INTEGER REFERENCES Consultants (ConsultantID)
);

CREATE TABLE Bookings (
  BookingID INTEGER PRIMARY KEY,
  TravellerID INTEGER REFERENCES Travellers (TravellerID),
  DepartureID INTEGER REFERENCES Departures (DepartureID),
  ConsultantID INTEGER REFERENCES Consultants (ConsultantID),
  BookedDate DATE,
  BalanceDueDate DATE,
  CancelledDate DATE,
  Guests INTEGER,
  PricePerGuest DECIMAL(10,2),
  Discount REAL,
  Channel TEXT,
  Insured BOOLEAN,
  BillingCity TEXT
);

CREATE TABLE Instalments (
  InstalmentID INTEGER PRIMARY KEY,
  BookingID INTEGER REFERENCES Bookings (BookingID),
  PaidDate DATE,
  Amount DECIMAL(10,2),
  Method TEXT
);
