CREATE TABLE calendar (date_id INTEGER PRIMARY KEY, work_date DATE, yr INTEGER);
CREATE TABLE berth_dim (berth_id INTEGER PRIMARY KEY, berth_name TEXT, quay TEXT, depth_m REAL);
CREATE TABLE carrier_dim (carrier_id INTEGER PRIMARY KEY, carrier_name TEXT, home_country TEXT, account_manager TEXT);
CREATE TABLE vessel_dim (vessel_id INTEGER PRIMARY KEY, vessel_name TEXT, size_class TEXT, flag TEXT, length_m INTEGER, built_year INTEGER);
CREATE TABLE call_fact (call_id INTEGER PRIMARY KEY, date_id INTEGER REFERENCES calendar, berth_id INTEGER REFERENCES berth_dim, carrier_id INTEGER REFERENCES carrier_dim, vessel_id INTEGER REFERENCES vessel_dim, containers_loaded INTEGER, containers_discharged INTEGER, waiting_hours REAL, berth_hours REAL, crane_hours REAL, gross_billing REAL, rebate REAL, net_billing REAL, labour_cost REAL, arrived_late BOOLEAN);
CREATE TABLE yard_snapshot_fact (date_id INTEGER REFERENCES calendar, carrier_id INTEGER REFERENCES carrier_dim, full_boxes INTEGER, empty_boxes INTEGER, reefer_boxes INTEGER);
