CREATE TABLE dim_date (date_key INTEGER PRIMARY KEY, calendar_date DATE, calendar_year INTEGER);
CREATE TABLE dim_branch (branch_key INTEGER PRIMARY KEY, branch_name TEXT, borough TEXT, ownership TEXT, has_own_plant BOOLEAN);
CREATE TABLE dim_garment (garment_key INTEGER PRIMARY KEY, garment_type TEXT, garment_group TEXT, standard_price REAL);
CREATE TABLE dim_client (client_key INTEGER PRIMARY KEY, client_name TEXT, loyalty_tier TEXT, mobile TEXT, first_visit_date DATE);
CREATE TABLE dim_staff (staff_key INTEGER PRIMARY KEY, staff_name TEXT, hourly_wage REAL);
CREATE TABLE fact_ticket (ticket_no INTEGER PRIMARY KEY, date_key INTEGER REFERENCES dim_date, branch_key INTEGER REFERENCES dim_branch, garment_key INTEGER REFERENCES dim_garment, client_key INTEGER REFERENCES dim_client, clerk_key INTEGER REFERENCES dim_staff, presser_key INTEGER REFERENCES dim_staff, service_speed TEXT, pieces INTEGER, pieces_redone INTEGER, gross_cents INTEGER, coupon_cents INTEGER, net_cents INTEGER, supplies_cents INTEGER, pressing_minutes INTEGER, turnaround_hours INTEGER, is_collected BOOLEAN);
CREATE TABLE fact_claim (claim_no INTEGER PRIMARY KEY, date_key INTEGER REFERENCES dim_date, branch_key INTEGER REFERENCES dim_branch, garment_key INTEGER REFERENCES dim_garment, cause TEXT, claimed_cents INTEGER, paid_cents INTEGER);
