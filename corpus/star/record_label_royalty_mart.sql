CREATE TABLE dim_calendar (calendar_id INTEGER PRIMARY KEY, report_date DATE, report_year INTEGER);
CREATE TABLE dim_artist (artist_id INTEGER PRIMARY KEY, artist_name TEXT, home_city TEXT, signed_date DATE, advance_amount REAL, manager_name TEXT);
CREATE TABLE dim_track (track_id INTEGER PRIMARY KEY, artist_id INTEGER REFERENCES dim_artist, title TEXT, genre TEXT, release_date DATE, length_seconds INTEGER, is_explicit BOOLEAN);
CREATE TABLE dim_platform (platform_id INTEGER PRIMARY KEY, platform_name TEXT, business_model TEXT);
CREATE TABLE dim_territory (territory_id INTEGER PRIMARY KEY, country TEXT, world_region TEXT);
CREATE TABLE fct_earnings (calendar_id INTEGER REFERENCES dim_calendar, track_id INTEGER REFERENCES dim_track, platform_id INTEGER REFERENCES dim_platform, territory_id INTEGER REFERENCES dim_territory, streams INTEGER, skips INTEGER, saves INTEGER, gross_receipts REAL, distributor_fee REAL, net_receipts REAL, artist_royalty REAL);
CREATE TABLE fct_promotion (calendar_id INTEGER REFERENCES dim_calendar, track_id INTEGER REFERENCES dim_track, medium TEXT, spend REAL, impressions INTEGER, clicks INTEGER);
