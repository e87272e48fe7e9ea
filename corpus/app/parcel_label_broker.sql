CREATE TABLE stores (id INTEGER PRIMARY KEY, name text, platform text, plan text, inserted_at timestamp, archived_at timestamp);
CREATE TABLE carriers (id INTEGER PRIMARY KEY, name text, fuel_surcharge_pct numeric, saturday_delivery boolean);
CREATE TABLE addresses (id INTEGER PRIMARY KEY, city text, state text, residential boolean);
CREATE TABLE shipments (id INTEGER PRIMARY KEY, store_id bigint REFERENCES stores(id), carrier_id bigint REFERENCES carriers(id), origin_id bigint REFERENCES addresses(id), destination_id bigint REFERENCES addresses(id), tracking_number text, service text, packaging text, declared_weight_kg numeric, billed_weight_kg numeric, label_price numeric, carrier_cost numeric, insured_value numeric, signature_required boolean, printed_at timestamp, collected_at timestamp, delivered_at timestamp);
CREATE TABLE scan_events (id INTEGER PRIMARY KEY, shipment_id bigint REFERENCES shipments(id), event text, hub text, scanned_at timestamp);
CREATE TABLE surcharges (id INTEGER PRIMARY KEY, shipment_id bigint REFERENCES shipments(id), kind text, amount numeric, contested boolean, billed_on date);
