CREATE TABLE date_dim (date_sk INTEGER PRIMARY KEY, the_date DATE, the_year INTEGER);
CREATE TABLE product_dim (product_sk INTEGER PRIMARY KEY, product_name TEXT, product_line TEXT, finish TEXT, is_water_based BOOLEAN, launch_date DATE);
CREATE TABLE dealer_dim (dealer_sk INTEGER PRIMARY KEY, dealer_name TEXT, dealer_type TEXT, province TEXT, credit_limit REAL);
CREATE TABLE rep_dim (rep_sk INTEGER PRIMARY KEY, rep_name TEXT, sales_team TEXT, base_salary REAL);
CREATE TABLE plant_dim (plant_sk INTEGER PRIMARY KEY, plant_name TEXT);
CREATE TABLE invoice_fact (invoice_no INTEGER PRIMARY KEY, date_sk INTEGER REFERENCES date_dim, product_sk INTEGER REFERENCES product_dim, dealer_sk INTEGER REFERENCES dealer_dim, rep_sk INTEGER REFERENCES rep_dim, plant_sk INTEGER REFERENCES plant_dim, cans INTEGER, litres REAL, gross_sales REAL, trade_discount REAL, net_sales REAL, product_cost REAL, freight_cost REAL);
CREATE TABLE return_fact (return_no INTEGER PRIMARY KEY, date_sk INTEGER REFERENCES date_dim, product_sk INTEGER REFERENCES product_dim, dealer_sk INTEGER REFERENCES dealer_dim, reason TEXT, cans_returned INTEGER, credit_amount REAL);
CREATE TABLE quota_fact (date_sk INTEGER REFERENCES date_dim, rep_sk INTEGER REFERENCES rep_dim, net_sales_quota REAL);
