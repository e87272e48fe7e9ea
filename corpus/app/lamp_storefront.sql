CREATE TABLE customers (id INTEGER PRIMARY KEY, first_name varchar, last_name varchar, email varchar, state varchar, accepts_marketing boolean, born_on date, created_at datetime, deleted_at datetime);
CREATE TABLE brands (id INTEGER PRIMARY KEY, name varchar, origin_country varchar);
CREATE TABLE products (id INTEGER PRIMARY KEY, brand_id INTEGER REFERENCES brands(id), title varchar, category varchar, finish varchar, price_cents INTEGER, cost_cents INTEGER, weight_grams INTEGER, on_hand INTEGER, discontinued boolean);
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers(id), number varchar, status varchar, channel varchar, payment_method varchar, total_cents INTEGER, shipping_cents INTEGER, tax_cents INTEGER, coupon_code varchar, placed_at datetime, paid_at datetime, shipped_at datetime);
CREATE TABLE line_items (id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders(id), product_id INTEGER REFERENCES products(id), quantity INTEGER, unit_price_cents INTEGER);
CREATE TABLE reviews (id INTEGER PRIMARY KEY, product_id INTEGER REFERENCES products(id), stars INTEGER, body text, verified boolean, created_at datetime);
