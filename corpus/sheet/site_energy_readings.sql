CREATE TABLE meter_log (
  "Bill Month" DATE,
  "Building" TEXT,
  "Meter ID" TEXT,
  "Fuel" TEXT,
  "Supplier" TEXT,
  "Read Type" TEXT,
  "Usage (kWh)" INTEGER,
  "Night Usage (kWh)" INTEGER,
  "Unit Rate (p)" REAL,
  "Standing Charge (£)" REAL,
  "Total Cost (£)" REAL,
  "CO2e (kg)" REAL,
  "Avg Temp (°C)" REAL,
  "Green Tariff" TEXT,
  "Queried" TEXT
);
