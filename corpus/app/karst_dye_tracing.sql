CREATE TABLE cave (cave_id INTEGER PRIMARY KEY, cave_name TEXT, massif TEXT, rock_type TEXT, surveyed_length_m INTEGER, depth_m INTEGER, entrance_altitude_m INTEGER, discovered_year INTEGER, is_gated BOOLEAN);
CREATE TABLE spring (spring_id INTEGER PRIMARY KEY, spring_name TEXT, valley TEXT, mean_flow_lps REAL, peak_flow_lps REAL, water_temp_c REAL, supplies_drinking_water BOOLEAN);
CREATE TABLE dye (dye_id INTEGER PRIMARY KEY, dye_name TEXT, colour TEXT, price_per_kg REAL);
CREATE TABLE injection (injection_id INTEGER PRIMARY KEY, cave_id INTEGER REFERENCES cave(cave_id), dye_id INTEGER REFERENCES dye(dye_id), injected_on DATE, quantity_kg REAL, water_level TEXT, led_by TEXT);
CREATE TABLE detection (detection_id INTEGER PRIMARY KEY, injection_id INTEGER REFERENCES injection(injection_id), spring_id INTEGER REFERENCES spring(spring_id), travel_hours REAL, distance_km REAL, peak_ppb REAL, recovery_pct REAL, detector TEXT, confidence INTEGER);
