CREATE TABLE dim_day (day_key INTEGER PRIMARY KEY, visit_date DATE, visit_year INTEGER, is_school_holiday BOOLEAN);
CREATE TABLE dim_venue (venue_key INTEGER PRIMARY KEY, venue_name TEXT, district TEXT, director TEXT, gallery_sqm INTEGER);
CREATE TABLE dim_exhibition (exhibition_key INTEGER PRIMARY KEY, title TEXT, subject TEXT, curator TEXT, sponsor TEXT, budget REAL);
CREATE TABLE dim_ticket_type (ticket_type_key INTEGER PRIMARY KEY, ticket_type TEXT, face_value REAL);
CREATE TABLE fact_admission (admission_key INTEGER PRIMARY KEY, day_key INTEGER REFERENCES dim_day, venue_key INTEGER REFERENCES dim_venue, exhibition_key INTEGER REFERENCES dim_exhibition, ticket_type_key INTEGER REFERENCES dim_ticket_type, sales_channel TEXT, visitors INTEGER, audio_guides INTEGER, ticket_income REAL, donations REAL, shop_income REAL, cafe_income REAL);
CREATE TABLE fact_running_cost (day_key INTEGER REFERENCES dim_day, venue_key INTEGER REFERENCES dim_venue, cost_category TEXT, actual_cost REAL, planned_cost REAL);
