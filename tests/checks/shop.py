"""A shop in which every fault changes an answer."""

SHOP = """
CREATE TABLE customer (
    id INTEGER PRIMARY KEY, name VARCHAR(40) NOT NULL, email VARCHAR(40) UNIQUE, country VARCHAR(40), age INTEGER
);
CREATE TABLE profile (
    id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL UNIQUE, points INTEGER,
    FOREIGN KEY (customer_id) REFERENCES customer (id)
);
CREATE TABLE product (id INTEGER PRIMARY KEY, name VARCHAR(40), category VARCHAR(40), price DECIMAL(8, 2));
CREATE TABLE orders (
    id INTEGER PRIMARY KEY, customer_id INTEGER, status VARCHAR(40), total INTEGER, placed TIMESTAMP NULL, due DATE,
    FOREIGN KEY (customer_id) REFERENCES customer (id)
);
CREATE TABLE line (
    order_id INTEGER NOT NULL, line_no INTEGER NOT NULL, product_id INTEGER NOT NULL, qty INTEGER,
    PRIMARY KEY (order_id, line_no),
    FOREIGN KEY (order_id) REFERENCES orders (id), FOREIGN KEY (product_id) REFERENCES product (id)
);
CREATE TABLE payment (
    id INTEGER PRIMARY KEY, order_id INTEGER NOT NULL, amount INTEGER, FOREIGN KEY (order_id) REFERENCES orders (id)
);
CREATE TABLE refund (
    id INTEGER PRIMARY KEY, order_id INTEGER NOT NULL, line_no INTEGER NOT NULL, amount INTEGER,
    FOREIGN KEY (order_id, line_no) REFERENCES line (order_id, line_no)
);
CREATE VIEW contact AS SELECT id, name, country FROM customer;
INSERT INTO customer VALUES
    (1, 'Ana', 'a@x.org', 'Brazil', 31), (2, 'Bernd', 'b@x.org', 'Germany', 45), (3, 'Greta', NULL, 'Germany', 28);
INSERT INTO profile VALUES (1, 2, 10), (2, 1, 20);
INSERT INTO product VALUES (1, 'Tea', 'Drink', 2.5), (2, 'Coffee', 'Drink', 4), (3, 'Cake', 'Food', 7.25);
INSERT INTO orders VALUES
    (1, 1, 'shipped', 100, '2025-01-10 09:00:00', '2025-01-31'),
    (2, 1, 'open', 41, '2025-01-31 15:30:00', '2025-01-31'),
    (3, 2, 'shipped', 100, '2025-02-01 08:00:00', '2025-02-20'), (4, NULL, 'open', 5, '2025-02-03 10:00:00', NULL);
INSERT INTO line VALUES (1, 1, 1, 2), (1, 2, 2, 1), (2, 1, 1, 5), (3, 1, 3, 1), (3, 2, 2, 2);
INSERT INTO payment VALUES (1, 1, 60), (2, 1, 40), (3, 2, 41), (4, 3, 100);
INSERT INTO refund VALUES (1, 1, 2, 4)
"""
