CREATE TABLE grading_runs (
  "Grade Date" DATE,
  "Picked" DATE,
  "Grower" TEXT,
  "Block" TEXT,
  "Variety" TEXT,
  "Fruit" TEXT,
  "Organic" TEXT,
  "Bins" INTEGER,
  "Intake kg" INTEGER,
  "Class 1 kg" INTEGER,
  "Juice kg" INTEGER,
  "Waste kg" INTEGER,
  "Brix" REAL, -- sugar content
  "Avg Size mm" INTEGER,
  "Main Defect" TEXT,
  "Buyer" TEXT,
  "Price per kg" REAL,
  "Grower Return £" REAL,
  "Settled" TEXT
);
