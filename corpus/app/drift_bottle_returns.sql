CREATE TABLE "Research Vessel" ("Vessel No" INTEGER PRIMARY KEY, "Vessel Name" TEXT, "Home Port" TEXT, "Institute" TEXT, "Length m" REAL);
CREATE TABLE "Drop" ("Drop No" INTEGER PRIMARY KEY, "Vessel No" INTEGER REFERENCES "Research Vessel"("Vessel No"), "Sea Area" TEXT, "Drop Date" DATE, "Wind Force" INTEGER, "Water Depth m" INTEGER, "Surface Temp C" REAL, "Tide" TEXT);
CREATE TABLE Bottle ("Serial" TEXT PRIMARY KEY, "Drop No" INTEGER REFERENCES "Drop"("Drop No"), "Design" TEXT, "Material" TEXT, "Ballast g" INTEGER, "Card Language" TEXT);
CREATE TABLE Beach ("Beach No" INTEGER PRIMARY KEY, "Beach Name" TEXT, "Island" TEXT, "Shore Type" TEXT, "Latitude" REAL);
CREATE TABLE Recovery ("Recovery No" INTEGER PRIMARY KEY, "Serial" TEXT REFERENCES Bottle("Serial"), "Beach No" INTEGER REFERENCES Beach("Beach No"), "Finder" TEXT, "Finder Occupation" TEXT, "Days Adrift" INTEGER, "Distance nm" REAL, "Reported Date" DATE, "Reward Paid" REAL, "Card Legible" BOOLEAN);
