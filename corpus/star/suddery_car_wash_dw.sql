CREATE TABLE dim_date (date_key INTEGER PRIMARY KEY, full_date DATE, year INTEGER, is_weekend BOOLEAN);
CREATE TABLE dim_site (site_key INTEGER PRIMARY KEY, site_name TEXT, region TEXT, format TEXT, manager_name TEXT, opened_on DATE);
CREATE TABLE dim_package (package_key INTEGER PRIMARY KEY, package_name TEXT, tier TEXT, list_price REAL);
CREATE TABLE dim_customer (customer_key INTEGER PRIMARY KEY, customer_name TEXT, segment TEXT, email TEXT, is_member BOOLEAN);
CREATE TABLE fact_wash (wash_id INTEGER PRIMARY KEY, date_key INTEGER REFERENCES dim_date, site_key INTEGER REFERENCES dim_site, package_key INTEGER REFERENCES dim_package, customer_key INTEGER REFERENCES dim_customer, vehicle_type TEXT, gross_amount REAL, discount_amount REAL, net_amount REAL, chemical_cost REAL, water_litres INTEGER, wait_minutes INTEGER, wash_minutes INTEGER, is_rewash BOOLEAN);
CREATE TABLE fact_site_target (date_key INTEGER REFERENCES dim_date, site_key INTEGER REFERENCES dim_site, target_revenue REAL, target_washes INTEGER);
