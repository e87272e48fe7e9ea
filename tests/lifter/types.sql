CREATE TABLE item (id INTEGER PRIMARY KEY, n INTEGER, price DECIMAL(12, 2), w DOUBLE PRECISION, status VARCHAR(200),
  code VARCHAR(200), placed DATE, seen DATETIME, paid BOOLEAN);
INSERT INTO item VALUES (1, 10, 2.50, 2.5, 'Paid', '12', '2024-01-31', '2024-01-31 00:00:00', 1),
  (2, 15, 3.00, 1.5, 'paid late', '7', '2024-05-15', '2024-05-16 13:45:30', 0),
  (3, -7, -4.75, -0.5, 'né', '3', '2023-12-01', '2024-02-29 23:59:59', 1),
  (4, 0, 0.35, 0.125, '', '0', '2024-02-29', '2023-01-01 06:00:00', NULL),
  (5, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0),
  (6, 3, 10.05, 7.25, ' a-b ', '25', '2024-12-29', '2025-03-31 12:00:00', 1);
