CREATE TABLE buildings (building_id INTEGER PRIMARY KEY, building_name TEXT, village TEXT, original_use TEXT, roof_form TEXT, listing_grade TEXT, bays INTEGER, is_thatched BOOLEAN);
CREATE TABLE timbers (timber_id INTEGER PRIMARY KEY, building_id INTEGER REFERENCES buildings(building_id), element TEXT, species TEXT, length_m REAL, is_reused BOOLEAN, carpenter_mark TEXT);
CREATE TABLE analysts (analyst_id INTEGER PRIMARY KEY, analyst_name TEXT, laboratory TEXT, qualified_year INTEGER);
CREATE TABLE cores (core_id INTEGER PRIMARY KEY, core_code TEXT, timber_id INTEGER REFERENCES timbers(timber_id), analyst_id INTEGER REFERENCES analysts(analyst_id), drilled_on DATE, measured_on DATE, ring_count INTEGER, sapwood_rings INTEGER, mean_ring_width_mm REAL, felling_year INTEGER, has_bark_edge BOOLEAN);
CREATE TABLE chronologies (chronology_id INTEGER PRIMARY KEY, chronology_name TEXT, region TEXT, start_year INTEGER, end_year INTEGER, tree_count INTEGER);
CREATE TABLE crossmatches (core_id INTEGER REFERENCES cores(core_id), chronology_id INTEGER REFERENCES chronologies(chronology_id), t_value REAL, overlap_years INTEGER, PRIMARY KEY (core_id, chronology_id));
