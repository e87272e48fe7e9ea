CREATE TABLE species_list (
  "Sp. Code" TEXT PRIMARY KEY,
  "Common Name (EN)" TEXT,
  "Scientific Name" TEXT,
  "Conservation Listing" TEXT,
  "Nest Habit" TEXT,
  "Typical Body Mass (g)" INTEGER
);
CREATE TABLE colonies (
  "Colony Ref" INTEGER PRIMARY KEY,
  "Colony / Site Name" TEXT,
  "Sea Area" TEXT,
  "Protection Status" TEXT,
  "Rats Present (Y/N)" TEXT,
  "Site Area (ha)" REAL,
  "Dist. from Mainland (km)" REAL,
  "Warden" TEXT
);
CREATE TABLE breeding_counts (
  "Colony Ref" INTEGER REFERENCES colonies("Colony Ref"),
  "Sp. Code" TEXT REFERENCES species_list("Sp. Code"),
  "Survey Yr" INTEGER,
  "Breeding Pairs (AON)" INTEGER,
  "Nests Monitored" INTEGER,
  "Chicks Fledged" INTEGER,
  "Productivity (chicks/pair)" REAL,
  "Adult Return Rate (%)" REAL,
  "Dead Adults Found" INTEGER,
  "Sandeel in Diet (% by mass)" INTEGER,
  "Count Method" TEXT,
  "Accuracy" TEXT
);
