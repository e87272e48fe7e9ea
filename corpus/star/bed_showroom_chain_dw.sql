CREATE TABLE dim_date (date_key INTEGER PRIMARY KEY, date_value DATE, year_number INTEGER);
CREATE TABLE dim_showroom (showroom_key INTEGER PRIMARY KEY, showroom_name TEXT, area TEXT, setting TEXT, annual_rent REAL);
CREATE TABLE dim_model (model_key INTEGER PRIMARY KEY, model_name TEXT, construction TEXT, firmness TEXT, maker TEXT, warranty_years INTEGER);
CREATE TABLE dim_adviser (adviser_key INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, grade TEXT, start_date DATE);
CREATE TABLE dim_promotion (promotion_key INTEGER PRIMARY KEY, promotion_name TEXT);
CREATE TABLE fact_sale (sale_number INTEGER PRIMARY KEY, date_key INTEGER REFERENCES dim_date, showroom_key INTEGER REFERENCES dim_showroom, model_key INTEGER REFERENCES dim_model, adviser_key INTEGER REFERENCES dim_adviser, promotion_key INTEGER REFERENCES dim_promotion, bed_size TEXT, quantity INTEGER, unit_price REAL, unit_cost REAL, delivery_charge REAL, commission_paid REAL, lead_time_days INTEGER, is_financed BOOLEAN, is_returned BOOLEAN);
CREATE TABLE fact_door_count (date_key INTEGER REFERENCES dim_date, showroom_key INTEGER REFERENCES dim_showroom, walk_ins INTEGER, quotes_given INTEGER);
