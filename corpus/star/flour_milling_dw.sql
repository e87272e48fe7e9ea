CREATE TABLE d_date (date_id INTEGER PRIMARY KEY, day_date DATE, calendar_year INTEGER);
CREATE TABLE d_mill (mill_id INTEGER PRIMARY KEY, mill_name TEXT, head_miller TEXT, daily_capacity_tonnes INTEGER, commissioned_year INTEGER);
CREATE TABLE d_flour (flour_id INTEGER PRIMARY KEY, flour_name TEXT, flour_family TEXT, protein_pct REAL, organic BOOLEAN);
CREATE TABLE d_customer (customer_id INTEGER PRIMARY KEY, customer_name TEXT, channel TEXT, town TEXT, payment_terms_days INTEGER);
CREATE TABLE f_milling_run (run_id INTEGER PRIMARY KEY, date_id INTEGER REFERENCES d_date, mill_id INTEGER REFERENCES d_mill, flour_id INTEGER REFERENCES d_flour, wheat_tonnes REAL, flour_tonnes REAL, bran_tonnes REAL, target_flour_tonnes REAL, energy_kwh INTEGER, wheat_cost REAL, stoppage_minutes INTEGER, passed_lab BOOLEAN);
CREATE TABLE f_dispatch (dispatch_id INTEGER PRIMARY KEY, date_id INTEGER REFERENCES d_date, mill_id INTEGER REFERENCES d_mill, flour_id INTEGER REFERENCES d_flour, customer_id INTEGER REFERENCES d_customer, pack_format TEXT, ordered_tonnes REAL, delivered_tonnes REAL, sales_value REAL, cost_of_sales REAL, haulage_cost REAL);
