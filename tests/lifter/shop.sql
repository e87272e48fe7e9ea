CREATE TABLE city (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE client (id INTEGER PRIMARY KEY, name TEXT, age INTEGER, city_id INTEGER REFERENCES city (id),
  referrer_id INTEGER REFERENCES client (id));
CREATE TABLE sale (sale_id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES client (id), total INTEGER, day DATE,
  from_id INTEGER REFERENCES city (id), to_id INTEGER REFERENCES city (id));
CREATE TABLE line (sale_id INTEGER REFERENCES sale (sale_id), item TEXT, qty INTEGER, price REAL);
INSERT INTO city VALUES (1, 'Oslo'), (2, 'Lima'), (3, 'Lima'), (4, NULL);
INSERT INTO client VALUES (1, 'Ana', 30, 1, NULL), (2, 'Ana', 41, 2, 1), (3, 'Bo', NULL, 2, 1), (4, 'Cy', 25, NULL, 3);
INSERT INTO sale VALUES (1, 1, 10, '2024-01-31', 1, 2), (2, 1, 25, '2024-03-02', 2, NULL), (3, 2, 10, '2023-12-30', 3, 1),
  (4, NULL, 7, NULL, 1, 1), (5, 3, NULL, '2024-03-09', NULL, 3);
INSERT INTO line VALUES (1, 'tea', 2, 1.5), (1, 'tea', 2, 1.5), (1, 'Jam', 1, 4.0), (3, 'jam', 5, NULL), (9, 'rye', 1, 2.0);
