-- A vet's clinic: namesakes, NULL and dangling keys, a composite key, a table with no key, two keys to one table.
CREATE TABLE owner(id INTEGER PRIMARY KEY, name TEXT, city TEXT, credit INT);
CREATE TABLE pet(id INTEGER PRIMARY KEY, name TEXT, species TEXT, weight REAL, born DATE, neutered BOOLEAN,
  owner_id INT REFERENCES owner(id));
CREATE TABLE vet(id INTEGER PRIMARY KEY, name TEXT, mentor_id INT REFERENCES vet(id));
CREATE TABLE visit(pet_id INT REFERENCES pet(id), number INT, fee INT, seen DATETIME, vet_id INT REFERENCES vet(id),
  PRIMARY KEY(pet_id, number));
CREATE TABLE dose(id INTEGER PRIMARY KEY, pet_id INT, number INT, drug TEXT, mg INT,
  FOREIGN KEY(pet_id, number) REFERENCES visit(pet_id, number));
CREATE TABLE payment(owner_id INT REFERENCES owner(id), amount INT);
CREATE TABLE reminder(id INTEGER PRIMARY KEY, owner_id INT REFERENCES owner(id), channel TEXT);
CREATE TABLE referral(id INTEGER PRIMARY KEY, from_id INT REFERENCES vet(id), to_id INT REFERENCES vet(id));
CREATE TABLE "Order"("select" INT, "Unit Price" INT, "MixedCase" TEXT, "a""b" TEXT, count INT, "user" TEXT);

INSERT INTO owner VALUES (1, 'Ana', 'Cork', 10), (2, 'Ana', 'Lyon', 10), (3, 'Bo', 'Cork', 40), (4, 'Cy', NULL, NULL);
INSERT INTO pet VALUES
  (1, 'Rex', 'dog', 30.5, '2020-01-31', 1, 1), (2, 'Tom', 'cat', 4.0, '2019-03-15', 0, 1),
  (3, 'Rex', 'dog', 20.5, '2020-02-29', 1, 2), (4, 'Kit', 'cat', NULL, NULL, NULL, 3),
  (5, 'Stray', 'cat', 2.0, '2023-12-31', 0, NULL), (6, 'Lost', 'dog', 9.0, '2021-07-04', 1, 99);
INSERT INTO vet VALUES (1, 'Maya', NULL), (2, 'Ben', 1), (3, 'Di', 2);
INSERT INTO visit VALUES
  (1, 1, 50, '2024-01-31 09:30:15', 1), (1, 2, 50, '2024-03-03 23:59:59', 2), (2, 1, 20, '2024-03-04 00:00:00', 2),
  (3, 1, 80, '2023-12-31 12:00:00', NULL), (5, 1, 5, NULL, 1);
INSERT INTO dose VALUES (1, 1, 1, 'a', 10), (2, 1, 1, 'b', 10), (3, 1, 2, 'a', 5), (4, 3, 1, 'a', 20);
INSERT INTO payment VALUES (1, 25), (1, 25), (1, 70), (3, 5), (NULL, 1);
INSERT INTO reminder VALUES (1, 1, 'mail'), (2, 1, 'text'), (3, 4, 'mail');
INSERT INTO referral VALUES (1, 1, 2), (2, 1, 3);
INSERT INTO "Order" VALUES (1, 7, 'It''s', 'back\slash', 9, 'u'), (2, 8, '100%', 'line
break', 9, 'v'), (3, 9, 'x', 'y', 1, 'w');
