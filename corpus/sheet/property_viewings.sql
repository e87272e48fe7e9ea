CREATE TABLE Listings (
  "Listing ID" INTEGER PRIMARY KEY,
  Address TEXT,
  Suburb TEXT,
  "Prop. Type" TEXT,
  Beds INTEGER,
  Baths INTEGER,
  "Land (sqm)" INTEGER,
  Agent TEXT,
  "Listed" DATE,
  "Asking ($)" INTEGER,
  "Status" TEXT,
  "Sold Date" DATE,
  "Sold ($)" INTEGER,
  "Comm. ($)" REAL,
  "Auction Y/N" TEXT
);

CREATE TABLE Viewings (
  "Listing ID" INTEGER,
  "Viewed On" DATE,
  Visitor TEXT,
  "Buyer Type" TEXT,
  "Pre-approved" TEXT,
  "Interest (1-5)" INTEGER,
  Feedback TEXT,
  "Offer ($)" INTEGER
);
