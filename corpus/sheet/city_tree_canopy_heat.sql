CREATE TABLE neighborhood_profile (
  "GEOID" INTEGER PRIMARY KEY,
  "Neighborhood Label" TEXT,
  "Borough" TEXT,
  "Council Dist. #" INTEGER,
  "Dominant Land Use" TEXT,
  "Total Pop. (2020 Census)" INTEGER,
  "Pct. Age 65+" REAL,
  "Pct. Below Poverty Line" REAL,
  "Median HH Income ($)" INTEGER,
  "Park Acres per 1,000 Residents" REAL,
  "Priority Zone (T/F)" TEXT
);
CREATE TABLE summer_measures (
  "GEOID" INTEGER REFERENCES neighborhood_profile("GEOID"),
  "Data Year" INTEGER,
  "Tree Canopy Cover (%)" REAL,
  "Impervious Surface (%)" REAL,
  "Avg Afternoon Temp (°F)" REAL,
  "Avg Night Temp (°F)" REAL,
  "Days ≥ 95°F" INTEGER,
  "Trees Planted (count)" INTEGER,
  "Trees Removed (count)" INTEGER,
  "Sapling 2-Yr Survival (%)" REAL,
  "Heat-Related ER Visits per 10k" REAL,
  "Cooling Centers Open" INTEGER,
  "Greening Budget ($K)" REAL,
  "Heat Vulnerability Tier" TEXT
);
