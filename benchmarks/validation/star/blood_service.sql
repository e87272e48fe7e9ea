-- Warehouse of a regional blood service. All data is invented.

CREATE TABLE dim_date (
  date_key INTEGER PRIMARY KEY,
  date_value TEXT,
  year_num INTEGER,
  quarter_num INTEGER,
  month_num INTEGER,
  month_name TEXT,
  day_of_week TEXT,
  is_weekend INTEGER,
  is_holiday INTEGER
);
WITH RECURSIVE days(x) AS (SELECT '2024-01-01' UNION ALL SELECT date(x, '+1 day') FROM days WHERE x < '2026-07-15')
INSERT INTO dim_date SELECT CAST(strftime('%Y%m%d', x) AS INTEGER), x, CAST(strftime('%Y', x) AS INTEGER), ((CAST(strftime('%m', x) AS INTEGER) + 2) / 3), CAST(strftime('%m', x) AS INTEGER),
  CASE CAST(strftime('%m', x) AS INTEGER) - 1 WHEN 0 THEN 'January' WHEN 1 THEN 'February' WHEN 2 THEN 'March' WHEN 3 THEN 'April' WHEN 4 THEN 'May' WHEN 5 THEN 'June' WHEN 6 THEN 'July' WHEN 7 THEN 'August' WHEN 8 THEN 'September' WHEN 9 THEN 'October' WHEN 10 THEN 'November' WHEN 11 THEN 'December' END,
  CASE CAST(strftime('%w', x) AS INTEGER) WHEN 0 THEN 'Sunday' WHEN 1 THEN 'Monday' WHEN 2 THEN 'Tuesday' WHEN 3 THEN 'Wednesday' WHEN 4 THEN 'Thursday' WHEN 5 THEN 'Friday' WHEN 6 THEN 'Saturday' END,
  strftime('%w', x) IN ('0', '6'),
  strftime('%m-%d', x) IN ('01-01', '12-25', '12-26') OR (strftime('%w', x) = '1' AND (strftime('%m-%d', x) BETWEEN '05-01' AND '05-07' OR strftime('%m-%d', x) BETWEEN '08-25' AND '08-31'))
FROM days;

CREATE TABLE dim_blood_group (
  blood_group_key INTEGER PRIMARY KEY,
  blood_group TEXT,
  abo_type TEXT,
  rhesus TEXT
);
INSERT INTO dim_blood_group VALUES
  (1, 'O+', 'O', 'Positive'),
  (2, 'A+', 'A', 'Positive'),
  (3, 'O-', 'O', 'Negative'),
  (4, 'B+', 'B', 'Positive'),
  (5, 'A-', 'A', 'Negative'),
  (6, 'AB+', 'AB', 'Positive'),
  (7, 'B-', 'B', 'Negative'),
  (8, 'AB-', 'AB', 'Negative');

CREATE TABLE dim_centre (
  centre_key INTEGER PRIMARY KEY,
  centre_name TEXT,
  centre_type TEXT,
  region TEXT,
  bed_count INTEGER
);
INSERT INTO dim_centre VALUES
  (1, 'Castle Street', 'Fixed', 'Midvale', 18),
  (2, 'Wexcombe Hall', 'Fixed', 'Coastal', 12),
  (3, 'Thornby Park', 'Fixed', 'Uplands', 10),
  (4, 'Red Van', 'Mobile', 'Midvale', 4),
  (5, 'Linden Square', 'Fixed', 'Midvale', 14),
  (6, 'Coast Coach', 'Mobile', 'Coastal', 6),
  (7, 'Moor Rover', 'Mobile', 'Uplands', 3),
  (8, 'Ferry Road', 'Fixed', 'Coastal', 9);

CREATE TABLE dim_donor (
  donor_key INTEGER PRIMARY KEY,
  donor_number TEXT,
  donor_name TEXT,
  sex TEXT,
  birth_year INTEGER,
  town TEXT,
  blood_group_key INTEGER NOT NULL REFERENCES dim_blood_group(blood_group_key),
  is_active INTEGER
);
WITH RECURSIVE seq(n, s) AS (SELECT 1, 746352819 UNION ALL SELECT n + 1, s * 48271 % 2147483647 FROM seq WHERE n < 320),
r AS (SELECT n, MIN(926, CAST((n - 1) * (1020.0 - 93.0 * n / 320) / 320 AS INTEGER) + s % 2) AS t,
  s * 16807 % 2147483647 / 7 AS a,
  s * 69621 % 2147483647 / 7 AS b,
  s * 742938285 % 2147483647 / 7 AS c,
  s * 950706376 % 2147483647 / 7 AS d,
  s * 630360016 % 2147483647 / 7 AS e,
  s * 397204094 % 2147483647 / 7 AS f,
  s * 1226874159 % 2147483647 / 7 AS g,
  s * 62089911 % 2147483647 / 7 AS h,
  s * 1343714438 % 2147483647 / 7 AS i FROM seq)
INSERT INTO dim_donor SELECT n, 'DN' || (5000 + n),
  CASE n % 20 WHEN 0 THEN 'Amelia' WHEN 1 THEN 'Bilal' WHEN 2 THEN 'Chloe' WHEN 3 THEN 'Dmitri' WHEN 4 THEN 'Esther' WHEN 5 THEN 'Femi' WHEN 6 THEN 'Grace' WHEN 7 THEN 'Hugo' WHEN 8 THEN 'Imogen' WHEN 9 THEN 'Jonas' WHEN 10 THEN 'Keira' WHEN 11 THEN 'Liam' WHEN 12 THEN 'Mei' WHEN 13 THEN 'Nikhil' WHEN 14 THEN 'Olga' WHEN 15 THEN 'Pablo' WHEN 16 THEN 'Rosa' WHEN 17 THEN 'Stefan' WHEN 18 THEN 'Tara' WHEN 19 THEN 'Victor' END || ' ' ||
  CASE n % 17 WHEN 0 THEN 'Abbott' WHEN 1 THEN 'Banerjee' WHEN 2 THEN 'Costa' WHEN 3 THEN 'Doyle' WHEN 4 THEN 'Eriksen' WHEN 5 THEN 'Farouk' WHEN 6 THEN 'Garner' WHEN 7 THEN 'Holt' WHEN 8 THEN 'Iqbal' WHEN 9 THEN 'Jarvis' WHEN 10 THEN 'Kowal' WHEN 11 THEN 'Lindo' WHEN 12 THEN 'Mensah' WHEN 13 THEN 'Novak' WHEN 14 THEN 'Osei' WHEN 15 THEN 'Pardoe' WHEN 16 THEN 'Quinn' END,
  CASE n % 2 WHEN 0 THEN 'F' ELSE 'M' END, 1960 + a % 46, CASE MIN(b % 7, b / 7 % 9) WHEN 0 THEN 'Aldermoor' WHEN 1 THEN 'Wexcombe' WHEN 2 THEN 'Thornby' WHEN 3 THEN 'Brayford' WHEN 4 THEN 'Saltley Bay' WHEN 5 THEN 'Hexworth' WHEN 6 THEN 'Oakmere' END,
  CASE WHEN c % 100 < 34 THEN 1 WHEN c % 100 < 62 THEN 2 WHEN c % 100 < 74 THEN 3 WHEN c % 100 < 83 THEN 4 WHEN c % 100 < 90 THEN 5 WHEN c % 100 < 94 THEN 6 WHEN c % 100 < 98 THEN 7 ELSE 8 END, d % 9 <> 0 FROM r;

CREATE TABLE dim_hospital (
  hospital_key INTEGER PRIMARY KEY,
  hospital_name TEXT,
  hospital_type TEXT,
  region TEXT,
  distance_km REAL,
  has_trauma_unit INTEGER
);
INSERT INTO dim_hospital VALUES
  (1, 'Aldermoor Royal', 'Teaching', 'Midvale', 4.5, 1),
  (2, 'Wexcombe General', 'General', 'Coastal', 52, 1),
  (3, 'St Brannoc', 'General', 'Uplands', 78.5, 0),
  (4, 'Queen Maud', 'Teaching', 'Coastal', 47, 1),
  (5, 'Brayford District', 'General', 'Midvale', 19, 0),
  (6, 'Larkfield Cancer Institute', 'Specialist', 'Midvale', 8.2, 0),
  (7, 'Hexworth Memorial', 'General', 'Uplands', 96, 1),
  (8, 'Oakmere Clinic', 'Private', 'Midvale', 27.5, 0),
  (9, 'Seaview Maternity', 'Specialist', 'Coastal', 61, 0),
  (10, 'Fellside Cottage', 'General', 'Uplands', 114, 0);

CREATE TABLE dim_component (
  component_key INTEGER PRIMARY KEY,
  component_name TEXT,
  shelf_life_days INTEGER,
  storage_temp_c INTEGER,
  unit_price REAL
);
INSERT INTO dim_component VALUES
  (1, 'Red Cells', 35, 4, 158),
  (2, 'Platelets', 7, 22, 241),
  (3, 'Plasma', 1095, -25, 42),
  (4, 'Cryoprecipitate', 1095, -25, 187),
  (5, 'Granulocytes', 1, 22, 1120);

CREATE TABLE fact_donation (
  donation_key INTEGER PRIMARY KEY,
  booked_date_key INTEGER NOT NULL REFERENCES dim_date(date_key),
  donation_date_key INTEGER NOT NULL REFERENCES dim_date(date_key),
  donor_key INTEGER NOT NULL REFERENCES dim_donor(donor_key),
  centre_key INTEGER NOT NULL REFERENCES dim_centre(centre_key),
  blood_group_key INTEGER NOT NULL REFERENCES dim_blood_group(blood_group_key),
  outcome TEXT,
  deferral_reason TEXT,
  volume_ml INTEGER,
  haemoglobin_g_dl REAL,
  wait_minutes INTEGER
);
WITH RECURSIVE seq(n, s) AS (SELECT 1, 129384756 UNION ALL SELECT n + 1, s * 48271 % 2147483647 FROM seq WHERE n < 2300),
r AS (SELECT n, MIN(926, CAST((n - 1) * (1020.0 - 93.0 * n / 2300) / 2300 AS INTEGER) + s % 2) AS t,
  s * 16807 % 2147483647 / 7 AS a,
  s * 69621 % 2147483647 / 7 AS b,
  s * 742938285 % 2147483647 / 7 AS c,
  s * 950706376 % 2147483647 / 7 AS d,
  s * 630360016 % 2147483647 / 7 AS e,
  s * 397204094 % 2147483647 / 7 AS f,
  s * 1226874159 % 2147483647 / 7 AS g,
  s * 62089911 % 2147483647 / 7 AS h,
  s * 1343714438 % 2147483647 / 7 AS i FROM seq),
x AS (SELECT *, (n * 37) % 311 + 1 AS dk FROM r)
INSERT INTO fact_donation SELECT ROW_NUMBER() OVER (ORDER BY n), CAST(strftime('%Y%m%d', '2024-01-01', '+' || (MAX(0, t - b % 28)) || ' days') AS INTEGER), CAST(strftime('%Y%m%d', '2024-01-01', '+' || (t) || ' days') AS INTEGER), dk, MIN(c % 7, c / 7 % 10) + 1, o.blood_group_key,
  CASE WHEN d % 8 = 0 THEN 'Deferred' ELSE 'Completed' END, CASE WHEN d % 8 = 0 THEN CASE e % 6 WHEN 0 THEN 'Low iron' WHEN 1 THEN 'Low iron' WHEN 2 THEN 'Recent travel' WHEN 3 THEN 'Medication' WHEN 4 THEN 'Feeling unwell' WHEN 5 THEN 'Recent tattoo' END END,
  CASE WHEN d % 8 = 0 THEN NULL ELSE 440 + f % 51 END, CASE WHEN d % 8 = 0 AND e % 6 < 2 THEN 105 + g % 19 ELSE 125 + dk % 2 * 10 + g % 32 END / 10.0, 2 + h % (25 + 4 * MIN(c % 7, c / 7 % 10))
FROM x JOIN dim_donor o ON o.donor_key = dk WHERE a % 10 < 4 + dk % 7 AND (o.is_active = 1 OR t < 500) ;

CREATE TABLE fact_hospital_order (
  order_key INTEGER PRIMARY KEY,
  order_date_key INTEGER NOT NULL REFERENCES dim_date(date_key),
  delivery_date_key INTEGER REFERENCES dim_date(date_key),
  hospital_key INTEGER NOT NULL REFERENCES dim_hospital(hospital_key),
  component_key INTEGER NOT NULL REFERENCES dim_component(component_key),
  blood_group_key INTEGER NOT NULL REFERENCES dim_blood_group(blood_group_key),
  urgency TEXT,
  order_status TEXT,
  units_requested INTEGER,
  units_supplied INTEGER,
  units_wasted INTEGER,
  charge_amount REAL
);
WITH RECURSIVE seq(n, s) AS (SELECT 1, 981726354 UNION ALL SELECT n + 1, s * 48271 % 2147483647 FROM seq WHERE n < 900),
r AS (SELECT n, MIN(926, CAST((n - 1) * (1020.0 - 93.0 * n / 900) / 900 AS INTEGER) + s % 2) AS t,
  s * 16807 % 2147483647 / 7 AS a,
  s * 69621 % 2147483647 / 7 AS b,
  s * 742938285 % 2147483647 / 7 AS c,
  s * 950706376 % 2147483647 / 7 AS d,
  s * 630360016 % 2147483647 / 7 AS e,
  s * 397204094 % 2147483647 / 7 AS f,
  s * 1226874159 % 2147483647 / 7 AS g,
  s * 62089911 % 2147483647 / 7 AS h,
  s * 1343714438 % 2147483647 / 7 AS i FROM seq),
x AS (SELECT *, 1 + d % 6 AS req, CASE WHEN e % 7 = 0 THEN 0 WHEN e % 7 < 3 THEN 1 ELSE 2 + f % 5 END AS lag FROM r),
y AS (SELECT *, CASE WHEN g % 22 = 0 THEN 'Cancelled' WHEN t + lag > 926 OR (t > 895 AND g % 4 = 0) THEN 'Pending' ELSE 'Delivered' END AS st FROM x),
z AS (SELECT *, CASE WHEN st <> 'Delivered' THEN 0 WHEN h % 6 = 0 AND req > 2 THEN req - 1 - h / 6 % 2 ELSE req END AS sup FROM y)
INSERT INTO fact_hospital_order SELECT n, CAST(strftime('%Y%m%d', '2024-01-01', '+' || (t) || ' days') AS INTEGER), CASE WHEN st = 'Delivered' THEN CAST(strftime('%Y%m%d', '2024-01-01', '+' || (t + lag) || ' days') AS INTEGER) END,
  MIN(a % 9, a / 9 % 12) + 1, k.component_key, MIN(c % 8, c / 8 % 9) + 1, CASE lag WHEN 0 THEN 'Emergency' WHEN 1 THEN 'Urgent' ELSE 'Routine' END, st,
  req, sup, CASE WHEN i % 9 = 0 THEN MIN(sup, 1 + i / 9 % 2) ELSE 0 END, sup * k.unit_price
FROM z JOIN dim_component k ON k.component_key = MIN(b % 4, b / 4 % 5) + 1;
