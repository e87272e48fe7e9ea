-- Warehouse of a group of fishing harbours and their auctions. All data is invented.

CREATE TABLE dim_date (
  date_key INTEGER PRIMARY KEY,
  full_date TEXT,
  year INTEGER,
  quarter INTEGER,
  month_number INTEGER,
  month_name TEXT,
  day_name TEXT,
  is_weekend INTEGER,
  is_public_holiday INTEGER
);
WITH RECURSIVE days(x) AS (SELECT '2024-01-01' UNION ALL SELECT date(x, '+1 day') FROM days WHERE x < '2026-07-15')
INSERT INTO dim_date SELECT CAST(strftime('%Y%m%d', x) AS INTEGER), x, CAST(strftime('%Y', x) AS INTEGER), ((CAST(strftime('%m', x) AS INTEGER) + 2) / 3), CAST(strftime('%m', x) AS INTEGER),
  CASE CAST(strftime('%m', x) AS INTEGER) - 1 WHEN 0 THEN 'January' WHEN 1 THEN 'February' WHEN 2 THEN 'March' WHEN 3 THEN 'April' WHEN 4 THEN 'May' WHEN 5 THEN 'June' WHEN 6 THEN 'July' WHEN 7 THEN 'August' WHEN 8 THEN 'September' WHEN 9 THEN 'October' WHEN 10 THEN 'November' WHEN 11 THEN 'December' END,
  CASE CAST(strftime('%w', x) AS INTEGER) WHEN 0 THEN 'Sunday' WHEN 1 THEN 'Monday' WHEN 2 THEN 'Tuesday' WHEN 3 THEN 'Wednesday' WHEN 4 THEN 'Thursday' WHEN 5 THEN 'Friday' WHEN 6 THEN 'Saturday' END,
  strftime('%w', x) IN ('0', '6'),
  strftime('%m-%d', x) IN ('01-01', '12-25', '12-26') OR (strftime('%w', x) = '1' AND (strftime('%m-%d', x) BETWEEN '05-01' AND '05-07' OR strftime('%m-%d', x) BETWEEN '08-25' AND '08-31'))
FROM days;

CREATE TABLE dim_port (
  port_key INTEGER PRIMARY KEY,
  port_name TEXT,
  coast TEXT,
  berths INTEGER,
  has_ice_plant INTEGER
);
INSERT INTO dim_port VALUES
  (1, 'Skerrow', 'North', 64, 1),
  (2, 'Port Ellery', 'West', 48, 1),
  (3, 'Gullhaven', 'East', 37, 1),
  (4, 'Tarnmouth', 'North', 22, 0),
  (5, 'Kilbrannock', 'West', 29, 1),
  (6, 'Saltwick Quay', 'East', 15, 0),
  (7, 'Innis Cove', 'West', 8, 0);

CREATE TABLE dim_vessel (
  vessel_key INTEGER PRIMARY KEY,
  registration TEXT,
  vessel_name TEXT,
  skipper_name TEXT,
  length_m REAL,
  year_built INTEGER,
  home_port_key INTEGER NOT NULL REFERENCES dim_port(port_key),
  is_active INTEGER
);
INSERT INTO dim_vessel VALUES
  (1, 'SK114', 'Morning Tern', 'Alec Rendall', 23.4, 2008, 1, 1),
  (2, 'PE27', 'Girl Maura', 'Donal Keane', 14.9, 1996, 2, 1),
  (3, 'GH302', 'Northern Ember', 'Ingrid Moar', 27.8, 2017, 3, 1),
  (4, 'TM9', 'Silver Wake', 'Ewan Tulloch', 11.2, 1989, 4, 1),
  (5, 'KB61', 'Boy Callum', 'Rory Gillies', 18.5, 2003, 5, 1),
  (6, 'SQ45', 'Kittiwake', 'Hannah Storr', 9.8, 2012, 6, 1),
  (7, 'SK208', 'Resolute', 'Magnus Flett', 31.6, 2021, 1, 1),
  (8, 'PE133', 'Ocean Thistle', 'Piotr Wrona', 21.0, 2010, 2, 1),
  (9, 'GH76', 'Good Intent', 'Tom Cammish', 16.3, 1984, 3, 0),
  (10, 'SK51', 'Aurora Belle', 'Freya Isbister', 19.7, 2015, 1, 1),
  (11, 'KB190', 'Sea Lark', 'Niall Devlin', 12.4, 1999, 5, 1),
  (12, 'PE88', 'Harvest Moon', 'Joao Pires', 25.1, 2019, 2, 1),
  (13, 'TM33', 'Two Sisters', 'Morag Bain', 10.6, 2006, 4, 1),
  (14, 'GH12', 'Steadfast', 'Owen Leadley', 22.2, 2001, 3, 1),
  (15, 'SK340', 'Amber Dawn', 'Lewis Harcus', 17.1, 2023, 1, 1),
  (16, 'IC4', 'Puffin', 'Sheila Orr', 7.9, 1978, 7, 0),
  (17, 'PE215', 'Bright Horizon', 'Cara Boyle', 24.3, 2026, 2, 1);

CREATE TABLE dim_species (
  species_key INTEGER PRIMARY KEY,
  species_code TEXT,
  species_name TEXT,
  species_group TEXT,
  is_quota_species INTEGER
);
INSERT INTO dim_species VALUES
  (1, 'HAD', 'Haddock', 'Whitefish', 1),
  (2, 'COD', 'Cod', 'Whitefish', 1),
  (3, 'MAC', 'Mackerel', 'Pelagic', 1),
  (4, 'NEP', 'Langoustine', 'Shellfish', 1),
  (5, 'HKE', 'Hake', 'Whitefish', 1),
  (6, 'PLE', 'Plaice', 'Flatfish', 1),
  (7, 'CRE', 'Brown Crab', 'Shellfish', 0),
  (8, 'HER', 'Herring', 'Pelagic', 1),
  (9, 'MON', 'Monkfish', 'Whitefish', 1),
  (10, 'SCE', 'Scallop', 'Shellfish', 0),
  (11, 'TUR', 'Turbot', 'Flatfish', 0),
  (12, 'LBE', 'Lobster', 'Shellfish', 0),
  (13, 'SPR', 'Sprat', 'Pelagic', 1),
  (14, 'BLL', 'Brill', 'Flatfish', 0);

CREATE TABLE dim_gear (
  gear_key INTEGER PRIMARY KEY,
  gear_name TEXT,
  gear_class TEXT
);
INSERT INTO dim_gear VALUES
  (1, 'Otter Trawl', 'Towed'),
  (2, 'Gillnet', 'Static'),
  (3, 'Longline', 'Static'),
  (4, 'Purse Seine', 'Encircling'),
  (5, 'Creel', 'Static'),
  (6, 'Dredge', 'Towed');

CREATE TABLE dim_buyer (
  buyer_key INTEGER PRIMARY KEY,
  buyer_name TEXT,
  buyer_type TEXT,
  town TEXT,
  credit_limit INTEGER
);
INSERT INTO dim_buyer VALUES
  (1, 'Norhaven Seafoods', 'Processor', 'Skerrow', 90000),
  (2, 'Marisco Vidal', 'Exporter', 'Port Ellery', 120000),
  (3, 'Coldwater Direct', 'Wholesaler', 'Aldbury', 60000),
  (4, 'Flett & Daughters', 'Fishmonger', 'Skerrow', 15000),
  (5, 'The Salt Room', 'Restaurant', 'Aldbury', 8000),
  (6, 'Eastgate Smokehouse', 'Processor', 'Gullhaven', 45000),
  (7, 'Blue Crate Trading', 'Exporter', 'Gullhaven', 100000),
  (8, 'Quayside Fresh', 'Fishmonger', 'Tarnmouth', 12000),
  (9, 'Harbour Lights Bistro', 'Restaurant', 'Port Ellery', 5000),
  (10, 'Pennant Fish Supply', 'Wholesaler', 'Marlow Cross', 55000),
  (11, 'Brine & Barrel', 'Processor', 'Kilbrannock', 35000),
  (12, 'The Oyster Shed', 'Restaurant', 'Kilbrannock', 4000),
  (13, 'Westray Provisions', 'Wholesaler', 'Aldbury', 25000);

CREATE TABLE fact_landing (
  landing_key INTEGER PRIMARY KEY,
  departure_date_key INTEGER NOT NULL REFERENCES dim_date(date_key),
  landing_date_key INTEGER NOT NULL REFERENCES dim_date(date_key),
  vessel_key INTEGER NOT NULL REFERENCES dim_vessel(vessel_key),
  departure_port_key INTEGER NOT NULL REFERENCES dim_port(port_key),
  landing_port_key INTEGER NOT NULL REFERENCES dim_port(port_key),
  species_key INTEGER NOT NULL REFERENCES dim_species(species_key),
  gear_key INTEGER NOT NULL REFERENCES dim_gear(gear_key),
  days_at_sea INTEGER,
  landed_kg INTEGER,
  discarded_kg INTEGER,
  fuel_litres INTEGER
);
WITH RECURSIVE seq(n, s) AS (SELECT 1, 918273645 UNION ALL SELECT n + 1, s * 48271 % 2147483647 FROM seq WHERE n < 2200),
r AS (SELECT n, MIN(926, CAST((n - 1) * (1020.0 - 93.0 * n / 2200) / 2200 AS INTEGER) + s % 2) AS t,
  s * 16807 % 2147483647 / 7 AS a,
  s * 69621 % 2147483647 / 7 AS b,
  s * 742938285 % 2147483647 / 7 AS c,
  s * 950706376 % 2147483647 / 7 AS d,
  s * 630360016 % 2147483647 / 7 AS e,
  s * 397204094 % 2147483647 / 7 AS f,
  s * 1226874159 % 2147483647 / 7 AS g,
  s * 62089911 % 2147483647 / 7 AS h,
  s * 1343714438 % 2147483647 / 7 AS i FROM seq),
x AS (SELECT r.*, v.*, MIN(b % 12, b / 12 % 15) + 1 AS sp, 1 + c % (2 + CAST(length_m / 5 AS INTEGER)) AS dur
  FROM r JOIN dim_vessel v ON v.vessel_key = CASE WHEN a % 15 = 8 AND t > 520 THEN 7 WHEN a % 15 = 3 AND t > 730 THEN 3 ELSE a % 15 + 1 END),
y AS (SELECT *, CAST((80 + d % 900) * length_m / 10 * CASE WHEN sp IN (3, 8) THEN 3 WHEN sp IN (11, 12) THEN 0.15 ELSE 1 END AS INTEGER) AS kg FROM x WHERE t >= dur)
INSERT INTO fact_landing SELECT ROW_NUMBER() OVER (ORDER BY n), CAST(strftime('%Y%m%d', '2024-01-01', '+' || (t - dur) || ' days') AS INTEGER), CAST(strftime('%Y%m%d', '2024-01-01', '+' || (t) || ' days') AS INTEGER), vessel_key,
  CASE WHEN e % 9 = 0 THEN e / 9 % 6 + 1 ELSE home_port_key END, CASE WHEN f % 4 = 0 THEN f / 4 % 6 + 1 ELSE home_port_key END, sp,
  CASE WHEN sp IN (3, 8) THEN 4 WHEN sp IN (4, 7, 12) THEN 5 WHEN sp = 10 THEN 6 ELSE MIN(g % 3, g / 3 % 4) + 1 END,
  dur, kg, kg * (h % (5 + sp)) / 100, CAST(dur * length_m * (18 + i % 14) AS INTEGER) FROM y;

CREATE TABLE fact_auction_sale (
  sale_key INTEGER PRIMARY KEY,
  sale_date_key INTEGER NOT NULL REFERENCES dim_date(date_key),
  paid_date_key INTEGER REFERENCES dim_date(date_key),
  port_key INTEGER NOT NULL REFERENCES dim_port(port_key),
  buyer_key INTEGER NOT NULL REFERENCES dim_buyer(buyer_key),
  species_key INTEGER NOT NULL REFERENCES dim_species(species_key),
  grade TEXT,
  sold_kg INTEGER,
  price_per_kg REAL,
  sale_amount REAL
);
WITH RECURSIVE seq(n, s) AS (SELECT 1, 564738291 UNION ALL SELECT n + 1, s * 48271 % 2147483647 FROM seq WHERE n < 3000),
r AS (SELECT n, MIN(926, CAST((n - 1) * (1020.0 - 93.0 * n / 3000) / 3000 AS INTEGER) + s % 2) AS t,
  s * 16807 % 2147483647 / 7 AS a,
  s * 69621 % 2147483647 / 7 AS b,
  s * 742938285 % 2147483647 / 7 AS c,
  s * 950706376 % 2147483647 / 7 AS d,
  s * 630360016 % 2147483647 / 7 AS e,
  s * 397204094 % 2147483647 / 7 AS f,
  s * 1226874159 % 2147483647 / 7 AS g,
  s * 62089911 % 2147483647 / 7 AS h,
  s * 1343714438 % 2147483647 / 7 AS i FROM seq),
x AS (SELECT *, MIN(b % 12, b / 12 % 15) + 1 AS sp, MIN(c % 3, c / 3 % 4) AS gr, MIN(a % 11, a / 11 % 16) + 1 AS bu FROM r),
y AS (SELECT *, (60 + d % 1300) * CASE WHEN sp IN (3, 8) THEN 3 ELSE 1 END / CASE WHEN bu IN (4, 5, 8, 9) THEN 6 ELSE 1 END / CASE WHEN sp > 10 THEN 5 ELSE 1 END AS kg,
  ROUND(CASE sp WHEN 1 THEN 2.1 WHEN 2 THEN 3.6 WHEN 3 THEN 1.3 WHEN 4 THEN 7.2 WHEN 5 THEN 3.2 WHEN 6 THEN 1.9 WHEN 7 THEN 2.5 WHEN 8 THEN 0.8 WHEN 9 THEN 4.8 WHEN 10 THEN 3.9 WHEN 11 THEN 13.5 ELSE 16.0 END * (90 + e % 35 - 14 * gr + t / 70) / 100, 2) AS pr FROM x)
INSERT INTO fact_auction_sale SELECT n, CAST(strftime('%Y%m%d', '2024-01-01', '+' || (t) || ' days') AS INTEGER),
  CASE WHEN f % 45 = 0 OR t + 2 + g % 30 > 926 THEN NULL ELSE CAST(strftime('%Y%m%d', '2024-01-01', '+' || (t + 2 + g % 30) || ' days') AS INTEGER) END,
  MIN(h % 6, h / 6 % 8) + 1, CASE WHEN bu = 9 AND t > 700 THEN 5 ELSE bu END, sp, CASE gr WHEN 0 THEN 'A' WHEN 1 THEN 'B' WHEN 2 THEN 'C' END, kg, pr, ROUND(kg * pr, 2) FROM y;
