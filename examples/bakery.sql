-- A small wholesale bakery. Everything in it is invented.
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, city TEXT, phone TEXT);
CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT NOT NULL, category TEXT, price REAL, vegan BOOLEAN);
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers (id), order_date DATE);
CREATE TABLE order_items (
  order_id INTEGER REFERENCES orders (id),
  product_id INTEGER REFERENCES products (id),
  quantity INTEGER NOT NULL,
  PRIMARY KEY (order_id, product_id)
);

INSERT INTO customers VALUES
  (1, 'Café Aurora', 'Lisbon', '555-0101'),
  (2, 'Harbour Hotel', 'Porto', '555-0102'),
  (3, 'The Reading Room', 'Lisbon', NULL),
  (4, 'Hillside School', 'Évora', '555-0104'),
  (5, 'Tram Stop Kiosk', 'Lisbon', NULL);

INSERT INTO products VALUES
  (1, 'Sourdough', 'Bread', 4.5, 1),
  (2, 'Rye Loaf', 'Bread', 3.8, 1),
  (3, 'Croissant', 'Pastry', 1.6, 0),
  (4, 'Custard Tart', 'Pastry', 1.2, 0),
  (5, 'Almond Cake', 'Cake', 18, 0),
  (6, 'Wedding Cake', 'Cake', NULL, 0);

INSERT INTO orders VALUES
  (1, 1, '2025-11-03'), (2, 2, '2025-12-15'), (3, 1, '2026-01-12'), (4, 3, '2026-01-19'),
  (5, 2, '2026-02-02'), (6, 1, '2026-03-09'), (7, 4, '2026-03-16'), (8, 3, '2026-03-30');

INSERT INTO order_items VALUES
  (1, 3, 40), (1, 4, 60), (2, 1, 12), (2, 5, 3), (3, 4, 80), (4, 3, 20), (4, 5, 1),
  (5, 1, 15), (5, 2, 10), (6, 3, 50), (6, 4, 70), (7, 2, 30), (8, 4, 24);
