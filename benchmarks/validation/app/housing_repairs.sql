-- A housing association's repairs desk (Django conventions). All data is invented.
CREATE TABLE auth_user (id INTEGER PRIMARY KEY, username VARCHAR(150) NOT NULL UNIQUE, first_name VARCHAR(150) NOT NULL, last_name VARCHAR(150) NOT NULL, is_active BOOL NOT NULL, date_joined DATETIME NOT NULL);
CREATE TABLE estates_building (id INTEGER PRIMARY KEY, name VARCHAR(100) NOT NULL, district VARCHAR(50) NOT NULL, year_built INTEGER NOT NULL, has_lift BOOL NOT NULL, manager_id INTEGER NOT NULL REFERENCES auth_user(id));
CREATE TABLE estates_flat (id INTEGER PRIMARY KEY, building_id INTEGER NOT NULL REFERENCES estates_building(id), code VARCHAR(10) NOT NULL UNIQUE, bedrooms INTEGER NOT NULL, floor_area_m2 INTEGER NOT NULL, monthly_rent DECIMAL NOT NULL, is_occupied BOOL NOT NULL);
CREATE TABLE repairs_category (id INTEGER PRIMARY KEY, name VARCHAR(50) NOT NULL, target_days INTEGER NOT NULL);
CREATE TABLE repairs_contractor (id INTEGER PRIMARY KEY, name VARCHAR(100) NOT NULL, phone VARCHAR(20) NOT NULL, hourly_rate DECIMAL NOT NULL, out_of_hours BOOL NOT NULL, created_at DATETIME NOT NULL);
CREATE TABLE repairs_contractor_categories (id INTEGER PRIMARY KEY, contractor_id INTEGER NOT NULL REFERENCES repairs_contractor(id), category_id INTEGER NOT NULL REFERENCES repairs_category(id));
CREATE TABLE repairs_ticket (id INTEGER PRIMARY KEY, flat_id INTEGER NOT NULL REFERENCES estates_flat(id), category_id INTEGER NOT NULL REFERENCES repairs_category(id), logged_by_id INTEGER NOT NULL REFERENCES auth_user(id), assigned_to_id INTEGER REFERENCES auth_user(id), priority VARCHAR(12) NOT NULL, channel VARCHAR(12) NOT NULL, status VARCHAR(12) NOT NULL, satisfaction_score INTEGER, created_at DATETIME NOT NULL, closed_at DATETIME);
CREATE TABLE repairs_visit (id INTEGER PRIMARY KEY, ticket_id INTEGER NOT NULL REFERENCES repairs_ticket(id), contractor_id INTEGER NOT NULL REFERENCES repairs_contractor(id), visit_date DATE NOT NULL, hours DECIMAL NOT NULL, outcome VARCHAR(20) NOT NULL);
CREATE TABLE billing_invoice (id INTEGER PRIMARY KEY, number VARCHAR(12) NOT NULL UNIQUE, ticket_id INTEGER NOT NULL REFERENCES repairs_ticket(id), contractor_id INTEGER NOT NULL REFERENCES repairs_contractor(id), amount DECIMAL NOT NULL, status VARCHAR(12) NOT NULL, issued_on DATE NOT NULL, paid_on DATE);
INSERT INTO auth_user VALUES
(1,'grossi','Grace','Rossi',1,'2024-01-02 08:08:00'),
(2,'kbecker','Kenji','Becker',1,'2024-01-02 14:57:00'),
(3,'nsutton','Nora','Sutton',1,'2024-01-02 14:06:00'),
(4,'ffarouk','Felix','Farouk',1,'2024-01-02 16:35:00'),
(5,'achen','Aisha','Chen',1,'2024-01-02 16:41:00'),
(6,'ddoyle','Daniel','Doyle',1,'2024-01-02 14:50:00'),
(7,'ipetrov','Ingrid','Petrov',1,'2024-01-02 16:19:00'),
(8,'mmensah','Mateo','Mensah',1,'2024-01-02 15:25:00'),
(9,'clarsen','Chloe','Larsen',1,'2024-01-02 12:34:00'),
(10,'siyer','Samuel','Iyer',1,'2024-01-02 18:20:00'),
(11,'lgallo','Leila','Gallo',0,'2024-01-02 16:26:00'),
(12,'vhughes','Victor','Hughes',0,'2024-01-02 12:35:00');
INSERT INTO estates_building VALUES
(1,'Alder House','Northgate',1968,1,1),
(2,'Bramble Court','Riverside',1984,0,2),
(3,'Cooper Lodge','Old Town',1931,0,3),
(4,'Dunlin Tower','Riverside',1972,1,2),
(5,'Elm Terrace','Northgate',1955,0,1),
(6,'Foundry Wharf','Riverside',2016,1,4),
(7,'Glebe Mansions','Old Town',1908,0,3),
(8,'Heron Point','Eastfield',2009,1,4),
(9,'Ivy Gardens','Eastfield',1996,0,1);
INSERT INTO repairs_category VALUES
(1,'Plumbing',5),
(2,'Heating',3),
(3,'Electrical',4),
(4,'Damp and mould',14),
(5,'Doors and windows',10),
(6,'Pest control',7),
(7,'Roofing',21);
INSERT INTO repairs_contractor VALUES
(1,'Tapwell Plumbing','01632 960100',52,1,'2024-01-02 15:39:00'),
(2,'Ember Heating','01632 960137',64,1,'2024-01-02 08:08:00'),
(3,'Brightwire','01632 960174',58,1,'2024-01-02 14:57:00'),
(4,'Drywise','01632 960211',47.5,0,'2024-01-02 14:06:00'),
(5,'Latch and Pane','01632 960248',44,0,'2024-01-02 16:35:00'),
(6,'Burrow Pest Services','01632 960285',39,0,'2024-01-02 16:41:00'),
(7,'Ridgeline Roofing','01632 960322',68,0,'2024-01-02 14:50:00'),
(8,'Marlow Maintenance','01632 960359',42,1,'2024-01-02 16:19:00'),
(9,'Kestrel Property Care','01632 960396',49,0,'2024-01-02 15:25:00'),
(10,'Oakhand Joinery','01632 960433',46,0,'2024-01-02 12:34:00');
INSERT INTO repairs_contractor_categories VALUES
(1,1,1),
(2,2,2),
(3,3,3),
(4,4,4),
(5,5,5),
(6,6,6),
(7,7,7),
(8,8,1),
(9,8,3),
(10,8,5),
(11,8,7),
(12,9,2),
(13,9,4),
(14,9,6),
(15,10,5);
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM n WHERE i<190),
a AS (SELECT i,1+(((i)*(i)*262+(i)*18346+3571)%100003)%13%9 b,1+(((i)*(i)*515+(i)*28773+7142)%100003)%7%4 beds FROM n)
INSERT INTO estates_flat SELECT i,b,char(64+b)||(100+row_number() OVER (PARTITION BY b ORDER BY i)),beds,26+beds*17+(((i)*(i)*796+(i)*39200+10713)%100003)%14,390+beds*115+(((i)*(i)*1105+(i)*49627+14284)%100003)%130+b*4,(((i)*(i)*1442+(i)*60054+17855)%100003)%13>0 FROM a;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM n WHERE i<1400),
a AS (SELECT i,datetime('2024-01-08 08:00:00','+'||(i*918/1400+i*(1400-i)/9000)||' days','+'||((((i)*(i)*262+(i)*18346+3571)%100003)%570)||' minutes') t,1+(((i)*(i)*515+(i)*28773+7142)%100003)%17%11%7 c,(((i)*(i)*796+(i)*39200+10713)%100003)%100 r FROM n),
b AS (SELECT a.*,datetime(t,'+'||(1+(((i)*(i)*1105+(i)*49627+14284)%100003)%(target_days+4))||' days','+'||(i%50)||' minutes') z FROM a JOIN repairs_category k ON k.id=c),
d AS (SELECT b.*,(z>'2026-07-15' OR (i>1150 AND r<17)) o FROM b)
INSERT INTO repairs_ticket SELECT i,1+min((((i)*(i)*1442+(i)*60054+17855)%100003)%182,(((i)*(i)*1807+(i)*70481+21426)%100003)%260),c,1+(((i)*(i)*2200+(i)*80908+24997)%100003)%CASE WHEN i<600 THEN 12 ELSE 10 END,CASE WHEN o AND i%4=0 THEN NULL ELSE 3+(((i)*(i)*2621+(i)*91335+28568)%100003)%11%8 END,CASE ((((i)*(i)*3070+(i)*101762+32139)%100003))%8 WHEN 0 THEN 'routine' WHEN 1 THEN 'urgent' WHEN 2 THEN 'routine' WHEN 3 THEN 'routine' WHEN 4 THEN 'emergency' WHEN 5 THEN 'routine' WHEN 6 THEN 'urgent' WHEN 7 THEN 'routine' END,CASE ((((i)*(i)*3547+(i)*112189+35710)%100003))%7 WHEN 0 THEN 'phone' WHEN 1 THEN 'portal' WHEN 2 THEN 'email' WHEN 3 THEN 'phone' WHEN 4 THEN 'portal' WHEN 5 THEN 'walk_in' WHEN 6 THEN 'phone' END,CASE WHEN o THEN 'open' WHEN r>93 THEN 'cancelled' ELSE 'resolved' END,CASE WHEN NOT o AND r<=93 AND (((i)*(i)*4052+(i)*122616+39281)%100003)%3>0 THEN max(1+(((i)*(i)*4585+(i)*133043+42852)%100003)%5,1+(((i)*(i)*5146+(i)*143470+46423)%100003)%5) END,t,CASE WHEN NOT o THEN z END FROM d;
INSERT INTO repairs_visit (ticket_id,contractor_id,visit_date,hours,outcome)
SELECT id,CASE WHEN (((id)*(id)*5735+(id)*153897+49994)%100003)%10<7 THEN category_id ELSE 9-category_id%2 END,CASE k WHEN 2 THEN date(closed_at) ELSE date(created_at,'+1 day') END,CASE WHEN k=1 AND (((id)*(id)*6352+(id)*164324+53565)%100003)%5<2 THEN 0.25 ELSE (2+(((id+k)*(id+k)*6997+(id+k)*174751+57136)%100003)%12)/2.0 END,CASE WHEN k=2 THEN 'fixed' WHEN (((id)*(id)*6352+(id)*164324+53565)%100003)%5<2 THEN 'no_access' ELSE 'parts_needed' END
FROM repairs_ticket,(SELECT 1 k UNION ALL SELECT 2) WHERE (k=2 AND status='resolved') OR (k=1 AND status<>'cancelled' AND assigned_to_id IS NOT NULL AND (((id)*(id)*7670+(id)*185178+60707)%100003)%10<3) ORDER BY 3,1,k;
WITH a AS (SELECT ticket_id i,contractor_id c,sum(hours*hourly_rate) labour,date(max(visit_date),'+2 days') d FROM repairs_visit v JOIN repairs_contractor k ON k.id=contractor_id GROUP BY 1,2 HAVING max(outcome='fixed')),
b AS (SELECT a.*,date(d,'+'||(7+(((i)*(i)*8371+(i)*195605+64278)%100003)%35)||' days') p,CASE WHEN (((i)*(i)*9100+(i)*206032+67849)%100003)%45=0 THEN 'disputed' WHEN i>1100 AND (((i)*(i)*9100+(i)*206032+67849)%100003)%12=1 THEN 'unpaid' END x FROM a WHERE d<='2026-07-15')
INSERT INTO billing_invoice (number,ticket_id,contractor_id,amount,status,issued_on,paid_on) SELECT 'INV-'||(4000+i),i,c,round(labour+(((i)*(i)*9857+(i)*216459+71420)%100003)%24000/100.0,2),coalesce(x,CASE WHEN p>'2026-07-15' THEN 'unpaid' ELSE 'paid' END),d,CASE WHEN x IS NULL AND p<='2026-07-15' THEN p END FROM b ORDER BY d,i;
