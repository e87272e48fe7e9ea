CREATE TABLE vendors (id INTEGER PRIMARY KEY, name varchar(255), country varchar(255), lead_time_days int, minimum_order_cents int, is_preferred tinyint(1), deleted_at timestamp);
CREATE TABLE admins (id INTEGER PRIMARY KEY, name varchar(255), email varchar(255));
CREATE TABLE skus (id INTEGER PRIMARY KEY, title varchar(255), animal varchar(255), food_type varchar(255), shelf_price_cents int, net_weight_grams int, units_on_hand int, units_reserved int, safety_stock int);
CREATE TABLE purchase_orders (id INTEGER PRIMARY KEY, vendor_id int REFERENCES vendors(id), raised_by int REFERENCES admins(id), received_by int REFERENCES admins(id), po_number varchar(255), status tinyint, freight_cents int, duty_cents int, expected_at date, ordered_at date, received_at date);
CREATE TABLE purchase_order_items (id INTEGER PRIMARY KEY, purchase_order_id int REFERENCES purchase_orders(id), sku_id int REFERENCES skus(id), units int, units_rejected int, unit_cost_cents int);
CREATE TABLE write_offs (id INTEGER PRIMARY KEY, sku_id int REFERENCES skus(id), reason varchar(255), units int, value_cents int, created_at timestamp);
