-- A garden centre: namesakes, NULL keys, ties, months with no sales, two roles of a table, and two fact tables.
CREATE TABLE dim_date(id INTEGER PRIMARY KEY, day DATE, year INT, month INT);
CREATE TABLE town(id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE buyers(id INTEGER PRIMARY KEY, buyer_name TEXT, is_test INT, referrer_id INT REFERENCES buyers(id));
CREATE TABLE plant(id INTEGER PRIMARY KEY, name TEXT, kind TEXT, price INT);
CREATE TABLE basket(id INTEGER PRIMARY KEY, paid DATE, tip INT, buyer_id INT REFERENCES buyers(id),
  date_id INT REFERENCES dim_date(id), from_id INT REFERENCES town(id), to_id INT REFERENCES town(id));
CREATE TABLE item(basket_id INT REFERENCES basket(id), plant_id INT REFERENCES plant(id), qty INT);
CREATE TABLE grown(id INTEGER PRIMARY KEY, date_id INT REFERENCES dim_date(id), plant_id INT REFERENCES plant(id), qty INT);
CREATE TABLE bed(id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE lost(id INTEGER PRIMARY KEY, date_id INT REFERENCES dim_date(id), plant_id INT REFERENCES plant(id),
  bed_id INT REFERENCES bed(id), qty INT);
INSERT INTO dim_date VALUES(1,'2022-12-05',2022,12),(2,'2024-12-30',2024,12),(3,'2025-01-06',2025,1),(4,'2025-01-20',2025,1),
  (5,'2025-02-03',2025,2),(6,'2025-04-07',2025,4);
INSERT INTO town VALUES(1,'Ennis'),(2,'Sligo');
INSERT INTO buyers VALUES(1,'Ana',0,3),(2,'Ana',0,NULL),(3,'Bo',1,NULL),(4,'Cy',0,1);
INSERT INTO plant VALUES(1,'Fern','leaf',4),(2,'Ivy','leaf',2),(3,'Rose','flower',9),(4,'Iris','flower',9),(5,'Moss',NULL,1);
INSERT INTO basket VALUES(1,'2022-12-05',1,1,1,1,2),(2,'2024-12-30',2,1,2,1,1),(3,'2025-01-06',4,2,3,2,2),
  (4,'2025-01-20',8,3,4,1,NULL),(5,'2025-02-03',16,1,5,2,1),(6,'2025-04-07',32,NULL,6,1,2),(7,NULL,64,3,NULL,2,2);
INSERT INTO item VALUES(1,1,2),(1,1,2),(1,3,1),(2,2,5),(3,3,2),(4,1,1),(4,2,3),(5,3,4),(6,5,7);
INSERT INTO grown VALUES(1,2,1,100),(2,3,1,200),(3,3,3,400),(4,5,4,800);
INSERT INTO bed VALUES(1,'North'),(2,'South');
INSERT INTO lost VALUES(1,1,1,1,10),(2,4,2,2,20),(3,4,3,1,40);
