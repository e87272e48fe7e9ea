CREATE TABLE dim_date (
  date_key INTEGER PRIMARY KEY,
  date DATE,
  year INTEGER,
  month_name TEXT
);

CREATE TABLE dim_port (
  port_key INTEGER PRIMARY KEY,
  port_name TEXT,
  country TEXT,
  continent TEXT
);

CREATE TABLE dim_shipper (
  shipper_key INTEGER PRIMARY KEY,
  shipper_name TEXT,
  industry TEXT,
  sales_rep TEXT,
  credit_controller TEXT,
  on_credit_hold BOOLEAN,
  customer_since DATE,
  rate_card_expires DATE
);

CREATE TABLE dim_carrier (
  carrier_key INTEGER PRIMARY KEY,
  carrier_name TEXT,
  alliance TEXT,
  fleet_size INTEGER
);

CREATE TABLE dim_commodity (
  commodity_key INTEGER PRIMARY KEY,
  commodity_name TEXT,
  is_hazardous BOOLEAN,
  needs_refrigeration BOOLEAN
);

CREATE TABLE fact_consignment (
  consignment_key INTEGER PRIMARY KEY,
  bill_of_lading TEXT,
  booked_date_key INTEGER REFERENCES dim_date (date_key),
  sailed_date_key INTEGER REFERENCES dim_date (date_key),
  arrived_date_key INTEGER REFERENCES dim_date (date_key),
  load_port_key INTEGER REFERENCES dim_port (port_key),
  discharge_port_key INTEGER REFERENCES dim_port (port_key),
  shipper_key INTEGER REFERENCES dim_shipper (shipper_key),
  carrier_key INTEGER REFERENCES dim_carrier (carrier_key),
  commodity_key INTEGER REFERENCES dim_commodity (commodity_key),
  incoterm TEXT,
  customs_status TEXT,
  containers INTEGER,
  weight_kg INTEGER,
  volume_cbm REAL,
  quoted_transit_days INTEGER,
  cargo_value DECIMAL(12,2),
  freight_revenue DECIMAL(12,2),
  carrier_cost DECIMAL(12,2),
  demurrage DECIMAL(12,2)
);
