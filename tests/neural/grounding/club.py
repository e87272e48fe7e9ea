"""A database with cells as they really are. Ed is deleted, and Cy has few values."""

CLUB = """
CREATE TABLE plan (id INTEGER PRIMARY KEY, name TEXT, price_cents INT);
CREATE TABLE member (id INTEGER PRIMARY KEY, name TEXT, email TEXT, password_hash TEXT, born DATE, country TEXT,
  city TEXT, credit REAL, height INT, plan_id INT REFERENCES plan (id), status INT, verified BOOLEAN, seen DATETIME,
  ends DATE, deleted_at DATETIME);
CREATE TABLE visit (id INTEGER PRIMARY KEY, member_id INT REFERENCES member (id), at TEXT, length_ms INT, room TEXT);
CREATE TABLE item (id INTEGER PRIMARY KEY, name TEXT, sku TEXT, price TEXT, stock INT, added DATE, opens TIME,
  sales_bn REAL);
INSERT INTO plan VALUES (1, 'Basic', 1999), (2, 'Plus', 3999);
INSERT INTO member VALUES
 (1, 'Ann', 'ann@example.com', 'x1', '1965-07-15', 'DE', 'Berlin', -250, 170, 1, 0, 1, '2026-07-15 16:10:00',
  '9999-12-31', NULL),
 (2, 'Bo', '', 'x2', '2008-07-16', 'ES', 'Lyon', 50, 160, 2, 1, 0, '2023-02-01 09:00:00', '2026-07-18', NULL),
 (3, 'Cy', NULL, 'x3', '1965-07-16', 'ES', NULL, -20, 180, NULL, 2, NULL, NULL, '2025-01-31', NULL),
 (4, 'Di', 'di@example.com', 'x4', '2008-07-15', 'JP', 'Berlin', 300, 190, 2, 1, 1, '2026-06-01 10:00:00',
  '2027-05-05', NULL),
 (5, 'Ed', 'ed@example.com', 'x5', '2001-12-12', 'GB', 'Leeds', 0, 175, 1, 1, 1, '2025-12-01 10:00:00', '2026-07-20',
  '2026-01-01 10:00:00');
INSERT INTO visit VALUES
 (1, 1, '2026-07-15T16:00:00Z', 420000, 'Pool'), (2, 1, '2026-07-15T07:30:00Z', 60000, 'Gym'),
 (3, 2, '2026-03-14T18:45:00Z', 301000, 'Pool'), (4, 4, '2026-03-03T12:00:00Z', 9000, NULL),
 (5, 5, '2025-03-04T23:15:00Z', 7300000, 'Gym'), (6, 4, '2025-11-20T10:00:00Z', 12000, 'Pool');
INSERT INTO item VALUES
 (1, 'Lamp', 'A_1', '$9.00', '1,200', '2024-01-05', '06:30:00', 1.5),
 (2, 'Desk', 'AB1', '$1,250.00', 30, '0000-00-00', '15:45:00', 3),
 (3, 'Rug', 'A_2', '$80.50', '', '2025-06-01', '22:10:00', 0.2),
 (4, 'Pen', '5%', '', 'N/A', '2023-03-09', NULL, 9);
"""
