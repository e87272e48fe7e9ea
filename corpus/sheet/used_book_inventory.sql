CREATE TABLE stock (
  SKU TEXT,
  Title TEXT,
  Author TEXT,
  Section TEXT,
  Binding TEXT,
  Pub_Year INTEGER,
  Condition TEXT,
  First_Ed TEXT,
  Signed TEXT,
  Shelf TEXT,
  Bought_From TEXT,
  Date_In DATE,
  Cost REAL,
  Marked_Price REAL,
  Date_Sold DATE,
  Sold_For REAL,
  Sold_Via TEXT
);
