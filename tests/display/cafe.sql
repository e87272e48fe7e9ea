CREATE TABLE shop(id INTEGER PRIMARY KEY, name TEXT, city TEXT);
CREATE TABLE customer(id INTEGER PRIMARY KEY, name TEXT, country TEXT, is_test BOOLEAN, joined DATE, api_token TEXT,
  referrer_id INT REFERENCES customer(id));
CREATE TABLE product(id INTEGER PRIMARY KEY, name TEXT, category TEXT, UnitPrice REAL);
CREATE TABLE orders(id INTEGER PRIMARY KEY, placed DATE, status INT, tip INT, month_name TEXT,
  customer_id INT REFERENCES customer(id), pickup_shop_id INT REFERENCES shop(id));
CREATE TABLE line(id INTEGER PRIMARY KEY, order_id INT REFERENCES orders(id), product_id INT REFERENCES product(id),
  quantity INT);

INSERT INTO shop VALUES (1, 'Quay', 'Cork'), (2, 'Hill', 'Cork'), (3, 'Gare', 'Lyon');
INSERT INTO customer VALUES
  (1, 'Ana', 'IE', 0, '2024-05-01', 'k1', NULL), (2, 'Ana', 'FR', 0, '2023-01-01', 'k2', 1),
  (3, 'Bo', 'IE', 0, '2022-01-01', 'k3', 1), (4, 'Zoe', 'FR', 1, '2021-01-01', 'k4', NULL);
INSERT INTO product VALUES
  (1, 'Latte', 'drink', 4.1), (2, 'Tea', 'drink', 2.2), (3, 'Mocha', 'drink', 4.1), (4, 'Scone', 'food', 3),
  (5, 'Soup', 'food', 7.35);
INSERT INTO orders VALUES
  (1, '2025-04-07', 2, 800, 'Apr', 2, 3), (2, '2024-12-31', 2, 400, 'Dec', 1, 1), (3, '2024-12-02', 0, 100, 'Dec', 2, 3),
  (4, '2025-01-01', 2, 1000, 'Jan', 1, 2), (5, '2025-01-20', 2, 1000, 'Jan', 3, 3), (6, '2025-02-11', 0, 500, 'Feb', 1, 1),
  (7, NULL, 2, 50, NULL, 1, 1);
INSERT INTO line VALUES
  (1, 1, 1, 2), (2, 1, 4, 1), (3, 1, 2, 1), (4, 2, 1, 1), (5, 3, 5, 2), (6, 4, 2, 6), (7, 4, 4, 3), (8, 5, 3, 1);
