-- Warehouse of a lift maintenance company. All data is invented.

CREATE TABLE dim_date (
  date_key INTEGER PRIMARY KEY,
  calendar_date TEXT,
  calendar_year INTEGER,
  calendar_quarter TEXT,
  month_of_year INTEGER,
  month_name TEXT,
  weekday_name TEXT,
  weekend_flag INTEGER,
  bank_holiday_flag INTEGER,
  fiscal_year TEXT
);
WITH RECURSIVE days(x) AS (SELECT '2024-01-01' UNION ALL SELECT date(x, '+1 day') FROM days WHERE x < '2026-07-15')
INSERT INTO dim_date SELECT CAST(strftime('%Y%m%d', x) AS INTEGER), x, CAST(strftime('%Y', x) AS INTEGER), 'Q' || ((CAST(strftime('%m', x) AS INTEGER) + 2) / 3), CAST(strftime('%m', x) AS INTEGER),
  CASE CAST(strftime('%m', x) AS INTEGER) - 1 WHEN 0 THEN 'January' WHEN 1 THEN 'February' WHEN 2 THEN 'March' WHEN 3 THEN 'April' WHEN 4 THEN 'May' WHEN 5 THEN 'June' WHEN 6 THEN 'July' WHEN 7 THEN 'August' WHEN 8 THEN 'September' WHEN 9 THEN 'October' WHEN 10 THEN 'November' WHEN 11 THEN 'December' END,
  CASE CAST(strftime('%w', x) AS INTEGER) WHEN 0 THEN 'Sunday' WHEN 1 THEN 'Monday' WHEN 2 THEN 'Tuesday' WHEN 3 THEN 'Wednesday' WHEN 4 THEN 'Thursday' WHEN 5 THEN 'Friday' WHEN 6 THEN 'Saturday' END,
  strftime('%w', x) IN ('0', '6'),
  strftime('%m-%d', x) IN ('01-01', '12-25', '12-26') OR (strftime('%w', x) = '1' AND (strftime('%m-%d', x) BETWEEN '05-01' AND '05-07' OR strftime('%m-%d', x) BETWEEN '08-25' AND '08-31')),
  'FY' || (CAST(strftime('%Y', x) AS INTEGER) + (CAST(strftime('%m', x) AS INTEGER) >= 4))
FROM days;

CREATE TABLE dim_building (
  building_key INTEGER PRIMARY KEY,
  building_name TEXT,
  building_type TEXT,
  district TEXT,
  floors INTEGER,
  contract_tier TEXT
);
INSERT INTO dim_building VALUES
  (1, 'Alder Court', 'Residential', 'Northbank', 14, 'Standard'),
  (2, 'Meridian Tower', 'Office', 'Central', 31, 'Premium'),
  (3, 'St Osyth Hospital', 'Hospital', 'Eastfield', 9, 'Premium'),
  (4, 'The Corn Exchange', 'Retail', 'Central', 4, 'Standard'),
  (5, 'Heron House', 'Residential', 'Docklands', 22, 'Basic'),
  (6, 'Hotel Verity', 'Hotel', 'Central', 12, 'Premium'),
  (7, 'Foundry Works', 'Office', 'Docklands', 8, 'Standard'),
  (8, 'Larch Point', 'Residential', 'Eastfield', 18, 'Basic'),
  (9, 'Riverside Arcade', 'Retail', 'Northbank', 3, 'Basic'),
  (10, 'Pilgrim Wharf', 'Hotel', 'Docklands', 10, 'Standard'),
  (11, 'Calder Infirmary', 'Hospital', 'Northbank', 7, 'Premium'),
  (12, 'One Tanner Street', 'Office', 'Central', 25, 'Standard'),
  (13, 'Juniper Lodge', 'Residential', 'Eastfield', 5, 'Basic');

CREATE TABLE dim_lift (
  lift_key INTEGER PRIMARY KEY,
  asset_code TEXT,
  building_key INTEGER NOT NULL REFERENCES dim_building(building_key),
  manufacturer TEXT,
  drive_type TEXT,
  capacity_kg INTEGER,
  install_year INTEGER
);
WITH RECURSIVE seq(n, s) AS (SELECT 1, 192837465 UNION ALL SELECT n + 1, s * 48271 % 2147483647 FROM seq WHERE n < 46),
r AS (SELECT n, MIN(926, CAST((n - 1) * (1020.0 - 93.0 * n / 46) / 46 AS INTEGER) + s % 2) AS t,
  s * 16807 % 2147483647 / 7 AS a,
  s * 69621 % 2147483647 / 7 AS b,
  s * 742938285 % 2147483647 / 7 AS c,
  s * 950706376 % 2147483647 / 7 AS d,
  s * 630360016 % 2147483647 / 7 AS e,
  s * 397204094 % 2147483647 / 7 AS f,
  s * 1226874159 % 2147483647 / 7 AS g,
  s * 62089911 % 2147483647 / 7 AS h,
  s * 1343714438 % 2147483647 / 7 AS i FROM seq)
INSERT INTO dim_lift SELECT n, 'LF-' || (100 + n), CASE WHEN n = 46 THEN 13 WHEN n <= 24 THEN (n - 1) % 12 + 1 ELSE MIN(a % 12, a / 12 % 12) + 1 END,
  CASE b % 5 WHEN 0 THEN 'Altura' WHEN 1 THEN 'Brandt' WHEN 2 THEN 'Corvex' WHEN 3 THEN 'Halden' WHEN 4 THEN 'Norvik' END, CASE c % 4 WHEN 0 THEN 'Traction' WHEN 1 THEN 'Hydraulic' WHEN 2 THEN 'Traction' WHEN 3 THEN 'Gearless' END,
  CASE d % 5 WHEN 0 THEN 450 WHEN 1 THEN 630 WHEN 2 THEN 800 WHEN 3 THEN 1000 ELSE 1600 END, CASE WHEN n = 17 THEN 1981 WHEN n > 44 THEN 2026 ELSE 1988 + e % 35 END FROM r;

CREATE TABLE dim_engineer (
  engineer_key INTEGER PRIMARY KEY,
  engineer_name TEXT,
  grade TEXT,
  depot TEXT,
  hire_date TEXT,
  hourly_rate REAL
);
INSERT INTO dim_engineer VALUES
  (1, 'Priya Raman', 'Senior', 'Canal Road', '2011-03-14', 68),
  (2, 'Marek Dudek', 'Senior', 'Kiln Lane', '2014-09-01', 66),
  (3, 'Gwen Pryce', 'Technician', 'Canal Road', '2018-05-21', 52),
  (4, 'Samuel Okoro', 'Technician', 'Airport Way', '2019-11-04', 54),
  (5, 'Lena Fischer', 'Senior', 'Airport Way', '2009-07-06', 72),
  (6, 'Danny Hurst', 'Technician', 'Kiln Lane', '2021-02-15', 48),
  (7, 'Yusuf Demir', 'Technician', 'Canal Road', '2022-08-08', 47),
  (8, 'Carla Mendes', 'Technician', 'Kiln Lane', '2020-06-29', 51),
  (9, 'Theo Marsh', 'Apprentice', 'Canal Road', '2023-09-04', 28),
  (10, 'Aisha Noor', 'Apprentice', 'Airport Way', '2023-10-02', 29),
  (11, 'Finn Gallagher', 'Apprentice', 'Kiln Lane', '2026-06-01', 26);

CREATE TABLE dim_fault (
  fault_key INTEGER PRIMARY KEY,
  fault_code TEXT,
  fault_name TEXT,
  fault_category TEXT,
  safety_critical_flag INTEGER
);
INSERT INTO dim_fault VALUES
  (1, 'D01', 'Door jammed', 'Doors', 0),
  (2, 'D02', 'Door sensor failure', 'Doors', 1),
  (3, 'E01', 'Controller fault', 'Electrical', 0),
  (4, 'M01', 'Levelling error', 'Mechanical', 1),
  (5, 'E02', 'Power loss', 'Electrical', 0),
  (6, 'C01', 'Button not working', 'Cabin', 0),
  (7, 'M02', 'Brake wear', 'Mechanical', 1),
  (8, 'C02', 'Alarm phone dead', 'Cabin', 1),
  (9, 'X01', 'Vandalism', 'External', 0),
  (10, 'X02', 'Flooded pit', 'External', 0),
  (11, 'M03', 'Rope slip', 'Mechanical', 1),
  (12, 'X03', 'Fire damage', 'External', 1);

CREATE TABLE fact_callout (
  callout_key INTEGER PRIMARY KEY,
  reported_date_key INTEGER NOT NULL REFERENCES dim_date(date_key),
  closed_date_key INTEGER REFERENCES dim_date(date_key),
  lift_key INTEGER NOT NULL REFERENCES dim_lift(lift_key),
  building_key INTEGER NOT NULL REFERENCES dim_building(building_key),
  fault_key INTEGER NOT NULL REFERENCES dim_fault(fault_key),
  lead_engineer_key INTEGER NOT NULL REFERENCES dim_engineer(engineer_key),
  assistant_engineer_key INTEGER REFERENCES dim_engineer(engineer_key),
  priority TEXT,
  status TEXT,
  entrapment_flag INTEGER,
  response_minutes INTEGER,
  labour_hours REAL,
  parts_cost REAL,
  billed_amount REAL
);
WITH RECURSIVE seq(n, s) AS (SELECT 1, 675849302 UNION ALL SELECT n + 1, s * 48271 % 2147483647 FROM seq WHERE n < 1700),
r AS (SELECT n, MIN(926, CAST((n - 1) * (1020.0 - 93.0 * n / 1700) / 1700 AS INTEGER) + s % 2) AS t,
  s * 16807 % 2147483647 / 7 AS a,
  s * 69621 % 2147483647 / 7 AS b,
  s * 742938285 % 2147483647 / 7 AS c,
  s * 950706376 % 2147483647 / 7 AS d,
  s * 630360016 % 2147483647 / 7 AS e,
  s * 397204094 % 2147483647 / 7 AS f,
  s * 1226874159 % 2147483647 / 7 AS g,
  s * 62089911 % 2147483647 / 7 AS h,
  s * 1343714438 % 2147483647 / 7 AS i FROM seq),
x AS (SELECT *, MIN(a % 43, a / 43 % 60) + 1 AS lk, MIN(b % 10, b / 10 % 13) + 1 AS fk, MIN(c % 8, c / 8 % 12) + 1 AS ek, d % 11 = 0 AS trap,
  t + e % 7 > 926 OR (t > 800 AND e % 11 = 0) AS pending, 0.5 + f % 26 * 0.25 AS hrs, CASE WHEN g % 3 = 0 THEN 0 ELSE (1200 + g % 64000) / 100.0 END AS parts FROM r)
INSERT INTO fact_callout SELECT n, CAST(strftime('%Y%m%d', '2024-01-01', '+' || (t) || ' days') AS INTEGER), CASE WHEN pending THEN NULL ELSE CAST(strftime('%Y%m%d', '2024-01-01', '+' || (t + e % 7) || ' days') AS INTEGER) END,
  lk, l.building_key, fk, ek, CASE WHEN h % 10 < 3 THEN 9 + h / 10 % 2 WHEN h % 10 = 3 THEN ek % 8 + 1 END,
  CASE WHEN trap OR d % 13 = 0 THEN 'Emergency' WHEN d % 3 = 0 THEN 'Urgent' ELSE 'Routine' END, CASE WHEN pending THEN 'Open' ELSE 'Closed' END, trap,
  CASE WHEN trap OR d % 13 = 0 THEN 14 + i % 65 WHEN d % 3 = 0 THEN 40 + i % 150 ELSE 75 + i % 520 END, hrs, parts, ROUND(60 + hrs * en.hourly_rate + parts * 1.2, 2)
FROM x JOIN dim_lift l ON l.lift_key = lk JOIN dim_engineer en ON en.engineer_key = ek;

CREATE TABLE fact_inspection (
  inspection_key INTEGER PRIMARY KEY,
  inspection_date_key INTEGER NOT NULL REFERENCES dim_date(date_key),
  lift_key INTEGER NOT NULL REFERENCES dim_lift(lift_key),
  building_key INTEGER NOT NULL REFERENCES dim_building(building_key),
  engineer_key INTEGER NOT NULL REFERENCES dim_engineer(engineer_key),
  inspection_type TEXT,
  result TEXT,
  defects_found INTEGER,
  duration_minutes INTEGER,
  fee REAL
);
WITH RECURSIVE seq(n, s) AS (SELECT 1, 837261549 UNION ALL SELECT n + 1, s * 48271 % 2147483647 FROM seq WHERE n < 520),
r AS (SELECT n, MIN(926, CAST((n - 1) * (1020.0 - 93.0 * n / 520) / 520 AS INTEGER) + s % 2) AS t,
  s * 16807 % 2147483647 / 7 AS a,
  s * 69621 % 2147483647 / 7 AS b,
  s * 742938285 % 2147483647 / 7 AS c,
  s * 950706376 % 2147483647 / 7 AS d,
  s * 630360016 % 2147483647 / 7 AS e,
  s * 397204094 % 2147483647 / 7 AS f,
  s * 1226874159 % 2147483647 / 7 AS g,
  s * 62089911 % 2147483647 / 7 AS h,
  s * 1343714438 % 2147483647 / 7 AS i FROM seq)
INSERT INTO fact_inspection SELECT n, CAST(strftime('%Y%m%d', '2024-01-01', '+' || (t) || ' days') AS INTEGER), l.lift_key, l.building_key, b % 7 + 1,
  CASE c % 4 WHEN 0 THEN 'Periodic' WHEN 1 THEN 'Periodic' WHEN 2 THEN 'Statutory' WHEN 3 THEN 'Load Test' END, CASE WHEN d % 8 = 0 THEN 'Fail' ELSE 'Pass' END,
  CASE WHEN d % 8 = 0 THEN 3 + e % 6 ELSE e % 3 END, 35 + f % 130, CASE c % 4 WHEN 2 THEN 240 WHEN 3 THEN 390 ELSE 130 END + g % 12 * 5
FROM r JOIN dim_lift l ON l.lift_key = a % 44 + 1;
