CREATE TABLE DimDate (DateKey INTEGER PRIMARY KEY, CalendarDate DATE, CalendarYear INTEGER, IsWeekend BOOLEAN);
CREATE TABLE DimCourse (CourseKey INTEGER PRIMARY KEY, CourseName TEXT, County TEXT, Terrain TEXT, Yardage INTEGER);
CREATE TABLE DimGolfer (GolferKey INTEGER PRIMARY KEY, GolferName TEXT, MembershipType TEXT, Handicap INTEGER, BirthDate DATE, JoinDate DATE);
CREATE TABLE DimChannel (ChannelKey INTEGER PRIMARY KEY, ChannelName TEXT, IsThirdParty BOOLEAN);
CREATE TABLE FactBooking (BookingKey INTEGER PRIMARY KEY, DateKey INTEGER REFERENCES DimDate, CourseKey INTEGER REFERENCES DimCourse, GolferKey INTEGER REFERENCES DimGolfer, ChannelKey INTEGER REFERENCES DimChannel, TimeBand TEXT, Players INTEGER, GreenFees REAL, CartFees REAL, BarSpend REAL, Commission REAL, RoundMinutes INTEGER, IsNoShow BOOLEAN);
CREATE TABLE FactCourseDay (DateKey INTEGER REFERENCES DimDate, CourseKey INTEGER REFERENCES DimCourse, SlotsAvailable INTEGER, SlotsSold INTEGER, UpkeepCost REAL, RainfallMm REAL);
