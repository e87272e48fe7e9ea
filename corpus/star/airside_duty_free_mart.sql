CREATE TABLE d_calendar (day_id INTEGER PRIMARY KEY, cal_date DATE, cal_year INTEGER);
CREATE TABLE d_shop (shop_id INTEGER PRIMARY KEY, shop_name TEXT, terminal TEXT, floor_sqm INTEGER);
CREATE TABLE d_item (item_id INTEGER PRIMARY KEY, item_name TEXT, category TEXT, brand TEXT, travel_exclusive BOOLEAN);
CREATE TABLE d_destination (destination_id INTEGER PRIMARY KEY, city TEXT, continent TEXT, haul TEXT);
CREATE TABLE d_cashier (cashier_id INTEGER PRIMARY KEY, cashier_name TEXT, hire_date DATE, contract_type TEXT);
CREATE TABLE f_receipt_line (line_id INTEGER PRIMARY KEY, receipt_no INTEGER, day_id INTEGER REFERENCES d_calendar, shop_id INTEGER REFERENCES d_shop, item_id INTEGER REFERENCES d_item, destination_id INTEGER REFERENCES d_destination, cashier_id INTEGER REFERENCES d_cashier, units INTEGER, revenue REAL, markdown REAL, cogs REAL, concession_fee REAL);
CREATE TABLE f_footfall (day_id INTEGER REFERENCES d_calendar, shop_id INTEGER REFERENCES d_shop, passers_by INTEGER, visitors INTEGER, staff_hours REAL);
