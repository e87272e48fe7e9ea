CREATE TABLE facilities (
  "Facility ID" INTEGER PRIMARY KEY,
  "Facility Name" TEXT,
  "Health Zone" TEXT,
  "Facility Level" TEXT,
  "Managing Authority" TEXT,
  "Main Power Source" TEXT,
  "Piped Water (Yes/No)" TEXT,
  "Travel Time to Capital (hrs)" REAL,
  "No. of Inpatient Beds" INTEGER,
  "Date Opened" DATE,
  "Officer in Charge" TEXT
);
CREATE TABLE annual_indicators (
  "Facility ID" INTEGER REFERENCES facilities("Facility ID"),
  "Report Year" INTEGER,
  "Catchment Pop. (est.)" INTEGER,
  "OPD Visits (<5 yrs)" INTEGER,
  "OPD Visits (5+ yrs)" INTEGER,
  "Deliveries - Total" INTEGER,
  "Deliveries - C-Section" INTEGER,
  "ANC 4th Visit Coverage (%)" REAL,
  "Measles Vacc. Coverage (%)" REAL,
  "Malaria Cases per 1,000" REAL,
  "Bed Occupancy Rate (%)" REAL,
  "Drug Stock-Out Days" INTEGER,
  "Nurses & Midwives (headcount)" INTEGER,
  "Doctors (headcount)" INTEGER,
  "Donor Funding (USD '000)" REAL
);
