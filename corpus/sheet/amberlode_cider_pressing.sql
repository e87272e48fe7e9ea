CREATE TABLE pressings (
  "Press #" INTEGER,
  "Picked" DATE,
  "Pressed" DATE,
  "Grower" TEXT,
  "Parish" TEXT,
  "Variety" TEXT,
  "Apple Type" TEXT,
  "Operator" TEXT,
  "Press" TEXT,
  "Bins" INTEGER,
  "Fruit kg" INTEGER,
  "Rejected kg" INTEGER,
  "Juice L" INTEGER,
  "Brix" REAL,
  "Paid to Grower £" REAL,
  "Haulage £" REAL,
  "Organic?" TEXT
);
