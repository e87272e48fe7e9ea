CREATE TABLE "Cheeses" (
  "Cheese" TEXT,
  "Milk Type" TEXT,
  "Style" TEXT,
  "Min Ageing (days)" INTEGER,
  "List Price (EUR/kg)" REAL,
  "Raw Milk" TEXT,
  "Organic" TEXT,
  "Medal" TEXT
);
INSERT INTO "Cheeses" VALUES
('Knockbrack', 'Cow', 'Hard', 270, 24.5, 'Yes', 'No', 'Gold'),
('Abbey Blue', 'Cow', 'Blue', 70, 22.8, 'No', 'No', 'Silver'),
('Little Nanny', 'Goat', 'Fresh', 3, 19.4, 'No', 'Yes', NULL),
('Glenmore Brie', 'Cow', 'Soft', 28, 18.6, 'No', 'No', NULL),
('Shepherds Rest', 'Sheep', 'Hard', 180, 33.5, 'Yes', 'Yes', 'Gold'),
('Ash Log', 'Goat', 'Soft', 18, 27.2, 'No', 'Yes', 'Bronze'),
('Turf Smoked', 'Cow', 'Semi-hard', 90, 21.3, 'No', 'No', NULL),
('Old Miller', 'Cow', 'Hard', 420, 29.9, 'Yes', 'No', 'Silver'),
('Ewe Beauty', 'Sheep', 'Blue', 84, 35.8, 'Yes', 'No', NULL),
('Nettle Round', 'Cow', 'Semi-hard', 60, 20.7, 'No', 'Yes', NULL),
('Morning Curd', 'Cow', 'Fresh', 1, 12.5, 'No', 'No', NULL),
('Cloonagh Tomme', 'Goat', 'Semi-hard', 120, 28.4, 'Yes', 'Yes', 'Bronze'),
('Cider Wash', 'Cow', 'Soft', 42, 25.6, 'Yes', 'No', NULL),
('Winter Reserve', 'Sheep', 'Hard', 540, 41.0, 'Yes', 'Yes', NULL),
('Salt Meadow', 'Sheep', 'Fresh', 14, 23.1, 'No', 'No', NULL);

CREATE TABLE "Milk Intake" (
  "Docket" TEXT,
  "Delivery Date" TEXT,
  "Farm" TEXT,
  "Milk Type" TEXT,
  "Volume (L)" INTEGER,
  "Fat (%)" REAL,
  "Protein (%)" REAL,
  "Arrival Temp (C)" REAL,
  "Accepted" TEXT,
  "Rejection Reason" TEXT,
  "Paid to Farm (EUR)" REAL
);
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM n WHERE i < 880),
mix AS (SELECT i, date('2024-01-03', '+' || CAST(924*(1.25*i/880 - 0.25*i*i/880/880) AS INTEGER) || ' days') AS d,
    (i*i*1247 + i*3458 + 25) % 10007 AS a,
    (i*i*262 + i*7200 + 559) % 10009 AS b,
    (i*i*6680 + i*348 + 830) % 10037 AS c,
    (i*i*1477 + i*7611 + 131) % 10039 AS e,
    (i*i*199 + i*8824 + 729) % 10061 AS f,
    (i*i*8455 + i*2690 + 504) % 10067 AS g,
    (i*i*6585 + i*913 + 548) % 10069 AS h,
    (i*i*1816 + i*1610 + 642) % 10079 AS k FROM n),
x AS (SELECT *,
    CASE WHEN a%9 < 5 THEN 'Cow' WHEN a%9 < 7 THEN 'Goat' ELSE 'Sheep' END AS m,
    CASE WHEN a%9 < 5 THEN 600 + b%1150 ELSE 180 + b%420 END AS v,
    g%17 = 0 AS bad FROM mix)
INSERT INTO "Milk Intake"
SELECT 'D' || (2000+i),
  d,
  CASE (a) % 9 WHEN 0 THEN 'Ballyduff Farm' WHEN 1 THEN 'Hegarty Farm' WHEN 2 THEN 'Riverside Farm' WHEN 3 THEN 'Ballyduff Farm' WHEN 4 THEN 'Moyle Farm' WHEN 5 THEN 'Crag Farm' WHEN 6 THEN 'Furze Hill Farm' WHEN 7 THEN 'Slieve Farm' WHEN 8 THEN 'Tobin Farm' END,
  m,
  v,
  round(CASE m WHEN 'Sheep' THEN 6.1 WHEN 'Goat' THEN 3.3 ELSE 3.7 END + c%95/100.0, 2),
  CASE WHEN e%29 > 0 THEN round(CASE m WHEN 'Sheep' THEN 5.1 ELSE 3.0 END + e%65/100.0, 2) END,
  round(CASE WHEN bad AND h%4 < 2 THEN 7.2 ELSE 2.1 END + f%36/10.0, 1),
  CASE WHEN bad THEN 'No' ELSE 'Yes' END,
  CASE WHEN bad THEN CASE (h) % 4 WHEN 0 THEN 'Too warm' WHEN 1 THEN 'Too warm' WHEN 2 THEN 'Antibiotics' WHEN 3 THEN 'High cell count' END END,
  CASE WHEN bad THEN 0 ELSE round(v*(CASE m WHEN 'Sheep' THEN 1.42 WHEN 'Goat' THEN 0.84 ELSE 0.47 END + 0.02*(substr(d,1,4) - 2024)), 2) END
FROM x  ORDER BY i;

CREATE TABLE "Make Log" (
  "Batch Code" TEXT,
  "Make Date" TEXT,
  "Cheese" TEXT,
  "Cheesemaker" TEXT,
  "Milk Used (L)" INTEGER,
  "Cheese Made (kg)" REAL,
  "pH" REAL,
  "Passed QC" TEXT,
  "Tasting Score (0-100)" INTEGER
);
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM n WHERE i < 520),
mix AS (SELECT i, date('2024-01-03', '+' || CAST(924*(1.25*i/520 - 0.25*i*i/520/520) AS INTEGER) || ' days') AS d,
    (i*i*2262 + i*7747 + 686) % 10007 AS a,
    (i*i*3221 + i*3519 + 702) % 10009 AS b,
    (i*i*3123 + i*1846 + 730) % 10037 AS c,
    (i*i*6457 + i*2314 + 162) % 10039 AS e,
    (i*i*876 + i*1612 + 182) % 10061 AS f,
    (i*i*627 + i*8904 + 18) % 10067 AS g,
    (i*i*2073 + i*6684 + 341) % 10069 AS h,
    (i*i*1377 + i*4450 + 953) % 10079 AS k FROM n),
x AS (SELECT *,
    400 + 10*(b%135) AS v FROM mix)
INSERT INTO "Make Log"
SELECT 'B' || (100+i),
  d,
  t."Cheese",
  CASE (c) % 7 WHEN 0 THEN 'Aoife Daly' WHEN 1 THEN 'Bram Visser' WHEN 2 THEN 'Aoife Daly' WHEN 3 THEN 'Ciaran Walsh' WHEN 4 THEN 'Marta Silva' WHEN 5 THEN 'Bram Visser' WHEN 6 THEN 'Aoife Daly' END,
  v,
  round(v*(CASE t."Milk Type" WHEN 'Sheep' THEN 0.16 ELSE 0.092 END + e%25/1000.0), 1),
  round(4.7 + f%75/100.0, 2),
  CASE WHEN g%11 = 0 THEN 'No' ELSE 'Yes' END,
  CASE WHEN g%11 > 0 AND date(d, '+' || t."Min Ageing (days)" || ' days') <= '2026-07-15' THEN 66 + h%32 END
FROM x JOIN "Cheeses" t ON t.rowid = 1 + a%14 ORDER BY i;

CREATE TABLE "Wholesale" (
  "Invoice #" TEXT,
  "Invoice Date" TEXT,
  "Customer" TEXT,
  "Customer Type" TEXT,
  "County" TEXT,
  "Cheese" TEXT,
  "Weight (kg)" REAL,
  "Amount (EUR)" REAL,
  "Paid?" TEXT,
  "Date Paid" TEXT
);
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM n WHERE i < 1150),
mix AS (SELECT i, date('2024-01-03', '+' || CAST(924*(1.25*i/1150 - 0.25*i*i/1150/1150) AS INTEGER) || ' days') AS d,
    (i*i*4354 + i*997 + 891) % 10007 AS a,
    (i*i*3146 + i*5833 + 283) % 10009 AS b,
    (i*i*7474 + i*2141 + 477) % 10037 AS c,
    (i*i*7399 + i*5778 + 242) % 10039 AS e,
    (i*i*4901 + i*7390 + 2) % 10061 AS f,
    (i*i*1211 + i*709 + 448) % 10067 AS g,
    (i*i*7878 + i*8446 + 534) % 10069 AS h,
    (i*i*6923 + i*5604 + 201) % 10079 AS k FROM n),
x AS (SELECT *,
    CASE WHEN i > 800 AND a%14 > 11 THEN a%3 ELSE a%14 END AS cu,
    round(4 + c%420/10.0 + (a%14 IN (2,5,10))*(c%31), 1) AS w,
    date(d, '+' || (5 + f%48) || ' days') AS pd,
    i > 850 AND g%13 = 0 AS owing FROM mix)
INSERT INTO "Wholesale"
SELECT 'INV-' || (3000+i),
  d,
  CASE (cu) % 14 WHEN 0 THEN 'The Larder' WHEN 1 THEN 'Harbour Bistro' WHEN 2 THEN 'Fallon Stores' WHEN 3 THEN 'Castleview Hotel' WHEN 4 THEN 'Rind and Crust' WHEN 5 THEN 'Green Basket' WHEN 6 THEN 'Ember' WHEN 7 THEN 'Lough House' WHEN 8 THEN 'Quay Street Pantry' WHEN 9 THEN 'Sorrel' WHEN 10 THEN 'Burren Provisions' WHEN 11 THEN 'Strand Lodge' WHEN 12 THEN 'The Copper Pot' WHEN 13 THEN 'Nolan Fine Foods' END,
  CASE (cu) % 14 WHEN 0 THEN 'Deli' WHEN 1 THEN 'Restaurant' WHEN 2 THEN 'Grocer' WHEN 3 THEN 'Hotel' WHEN 4 THEN 'Deli' WHEN 5 THEN 'Grocer' WHEN 6 THEN 'Restaurant' WHEN 7 THEN 'Hotel' WHEN 8 THEN 'Deli' WHEN 9 THEN 'Restaurant' WHEN 10 THEN 'Grocer' WHEN 11 THEN 'Hotel' WHEN 12 THEN 'Restaurant' WHEN 13 THEN 'Deli' END,
  CASE (cu) % 14 WHEN 0 THEN 'Cork' WHEN 1 THEN 'Galway' WHEN 2 THEN 'Dublin' WHEN 3 THEN 'Kerry' WHEN 4 THEN 'Dublin' WHEN 5 THEN 'Cork' WHEN 6 THEN 'Dublin' WHEN 7 THEN 'Galway' WHEN 8 THEN 'Galway' WHEN 9 THEN 'Cork' WHEN 10 THEN 'Clare' WHEN 11 THEN 'Clare' WHEN 12 THEN 'Kerry' WHEN 13 THEN 'Limerick' END,
  t."Cheese",
  w,
  round(w*t."List Price (EUR/kg)"*(1 - e%3*0.05), 2),
  CASE WHEN owing OR pd > '2026-07-15' THEN 'No' ELSE 'Yes' END,
  CASE WHEN NOT owing AND pd <= '2026-07-15' THEN pd END
FROM x JOIN "Cheeses" t ON t.rowid = 1 + b%13 ORDER BY i;

