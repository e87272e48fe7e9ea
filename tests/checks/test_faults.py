"""Each fault on each engine, with the rows that its mended SQL must give, and the near misses that stay quiet."""

import pytest

import semql

LINES = "orders o JOIN line l ON l.order_id = o.id"
ORDERS = "customer c JOIN orders o ON o.customer_id = c.id"
ANY_ORDERS = "customer c LEFT JOIN orders o ON o.customer_id = c.id"
PAID = "JOIN payment p ON p.order_id = o.id"
BUYERS = "SELECT customer_id FROM orders"
UNMENDED = None

FAULTS = {
    "repeated_rows": {
        f"SELECT sum(o.total) FROM {LINES}": [(241,)],
        f"SELECT count(o.id), sum(l.qty) FROM {LINES}": [(3, 11)],
        f"SELECT avg(c.age) FROM {ORDERS}": [(38,)],
        f"SELECT o.id, sum(l.qty), sum(p.amount) FROM {LINES} {PAID} GROUP BY o.id": [
            (1, 3, 100),
            (2, 5, 41),
            (3, 3, 100),
        ],
        f"SELECT o.customer_id FROM {LINES} GROUP BY o.customer_id HAVING sum(o.total) > 150": [],
        f"SELECT o.id FROM {LINES} WHERE o.id < 3 GROUP BY o.id ORDER BY sum(o.total) DESC LIMIT 1": [(1,)],
        f"SELECT (SELECT sum(o.total) FROM {LINES} WHERE o.customer_id = c.id) FROM customer c WHERE id = 1": [(141,)],
        f"WITH j AS (SELECT o.total, l.qty FROM {LINES}) SELECT sum(total) FROM j": [(241,)],
        f"SELECT 0 UNION ALL SELECT sum(o.total) FROM {LINES}": [(0,), (241,)],
        f"SELECT sum(CASE WHEN o.status = 'shipped' THEN o.total ELSE 0 END) FROM {LINES}": [(200,)],
        "SELECT sum(o.total) FROM orders o LEFT JOIN line l ON l.order_id = o.id": [(246,)],
        "SELECT sum(o.total) FROM orders o, line l WHERE l.order_id = o.id AND l.qty > 0": [(241,)],
        f"SELECT c.name, count(o.id) FROM {ANY_ORDERS} LEFT {PAID} GROUP BY c.id, c.name": [
            ("Ana", 2),
            ("Bernd", 1),
            ("Greta", 0),
        ],
        f"SELECT d.category, sum(o.total) FROM {LINES} JOIN product d ON d.id = l.product_id GROUP BY d.category": [
            ("Drink", 241),
            ("Food", 100),
        ],
        "SELECT sum(o.total) FROM orders o JOIN (SELECT order_id, product_id, sum(qty) AS n FROM line "
        "GROUP BY order_id, product_id) s ON s.order_id = o.id": [(241,)],
        "SELECT sum(o.total) FROM orders o JOIN (SELECT order_id FROM line UNION ALL SELECT order_id FROM refund) u "
        "ON u.order_id = o.id": [(241,)],
        "SELECT sum(o.total) FROM orders o, customer c": UNMENDED,
        f"SELECT count(*) FROM {LINES} {PAID}": UNMENDED,
        f"SELECT sum(o.total) OVER () FROM {LINES}": UNMENDED,
        f"WITH j AS (SELECT o.total, l.qty FROM {LINES}) SELECT sum(total), (SELECT sum(qty) FROM j) FROM j": UNMENDED,
    },
    "wrong_join": {
        "SELECT c.name FROM orders o JOIN customer c ON c.id = o.id WHERE o.id = 2": [("Ana",)],
        "SELECT count(*) FROM orders o JOIN customer c USING (id) WHERE c.age = 31": [(2,)],
        "SELECT count(*) FROM line l, product d WHERE l.qty = d.id AND d.id = 3": [(1,)],
        "SELECT sum(r.amount) FROM refund r JOIN line l ON l.order_id = r.order_id": [(4,)],
        "SELECT l.qty FROM refund r JOIN line l ON l.line_no = r.line_no": [(1,)],
        "SELECT name FROM customer c WHERE NOT EXISTS (SELECT 1 FROM orders o WHERE o.id = c.id)": [("Greta",)],
        "SELECT c.name FROM customer c JOIN line l ON l.order_id = c.id": UNMENDED,
        "SELECT name FROM customer WHERE id IN (SELECT id FROM orders)": UNMENDED,
        "SELECT name FROM customer JOIN (SELECT DISTINCT customer_id FROM orders) b ON customer_id = age": UNMENDED,
    },
    "null_in_not_in": {
        f"SELECT name FROM customer WHERE id NOT IN ({BUYERS})": [("Greta",)],
        f"SELECT name FROM customer WHERE NOT (age > 40 OR id IN ({BUYERS} GROUP BY customer_id))": [("Greta",)],
        f"SELECT name FROM customer WHERE id NOT IN (SELECT customer_id FROM profile UNION {BUYERS})": [("Greta",)],
        f"WITH b AS ({BUYERS}) SELECT name FROM customer WHERE id NOT IN (SELECT customer_id FROM b)": [("Greta",)],
        f"SELECT id FROM orders WHERE id NOT IN (SELECT o.id FROM {ANY_ORDERS})": [(4,)],
        f"SELECT sum(CASE WHEN id NOT IN ({BUYERS}) THEN 1 ELSE 0 END) FROM customer": [(1,)],
        "SELECT name FROM customer WHERE id NOT IN (1, 2, NULL)": [("Greta",)],
    },
    "outer_join_undone": {
        f"SELECT c.id, count(o.id) FROM {ANY_ORDERS} WHERE o.status = 'open' GROUP BY c.id": [(1, 1), (2, 0), (3, 0)],
        f"SELECT count(*) FROM {ANY_ORDERS} WHERE NOT (o.total < 50 OR o.total > 500) AND c.age < 40": [(2,)],
        "SELECT count(*) FROM orders o RIGHT JOIN customer c ON o.customer_id = c.id WHERE o.total > 50": [(3,)],
        f"SELECT count(DISTINCT c.id) FROM {ANY_ORDERS} {PAID}": [(3,)],
        f"SELECT count(*) FROM {ANY_ORDERS} WHERE o.id IN (SELECT order_id FROM refund)": [(3,)],
        "SELECT o.id FROM orders o LEFT JOIN customer c ON c.id = o.customer_id WHERE c.age > 40": UNMENDED,
    },
    "ungrouped_column": dict.fromkeys(
        [
            "SELECT country, name, count(*) FROM customer GROUP BY country",
            "SELECT name, count(*) FROM customer",
            f"SELECT c.id, o.status, sum(o.total) FROM {ORDERS} GROUP BY c.id",
            "SELECT country FROM customer GROUP BY country HAVING count(*) > 0 AND age > 30",
            "SELECT country, count(*) FROM customer GROUP BY country ORDER BY age",
            "SELECT * FROM (SELECT status, total, count(*) AS n FROM orders GROUP BY status) s WHERE n > 1",
            "SELECT country, name, count(*) FROM contact GROUP BY country",
        ]
    ),
    "unknown_value": {
        "SELECT count(*) FROM orders WHERE status = 'shiped'": [(2,)],
        "SELECT count(*) FROM orders WHERE status <> 'shiped'": [(2,)],
        "SELECT count(*) FROM customer WHERE country IN ('Brazil', 'Germnay')": [(3,)],
        "SELECT count(*) FROM customer WHERE lower(country) = 'germny'": [(2,)],
        "SELECT sum(CASE status WHEN 'shiped' THEN 1 ELSE 0 END) FROM orders": [(2,)],
        "SELECT s FROM (SELECT DISTINCT status AS s, total FROM orders) d WHERE 'shiped' = s": [("shipped",)],
        "SELECT count(*) FROM customer WHERE country = 'Peru'": UNMENDED,
    },
    "last_day_cut": {
        "SELECT count(*) FROM orders WHERE placed BETWEEN '2025-01-01' AND '2025-01-31'": [(2,)],
        "SELECT count(*) FROM orders WHERE placed >= '2025-01-01' AND placed <= '2025-01-31'": [(2,)],
        "SELECT count(*) FROM orders WHERE placed NOT BETWEEN '2025-01-01' AND '2025-01-31'": [(2,)],
        "SELECT count(*) FROM orders WHERE '2025-01-31' >= placed": [(2,)],
        "SELECT count(*) FROM orders WHERE placed <= date('2025-01-31')": [(2,)],
        "SELECT id FROM orders WHERE placed = '2025-01-31'": [(2,)],
        "SELECT count(*) FROM orders WHERE placed <= due": [(3,)],
        "SELECT customer_id FROM orders GROUP BY customer_id HAVING max(placed) <= '2025-01-31'": [(1,)],
        "SELECT count(*) FROM orders WHERE placed BETWEEN '2025-01-01' AND '2025-02-01'": UNMENDED,
        "SELECT count(*) FROM orders WHERE placed >= '2025-01-01' AND placed <= '2025-02-01'": UNMENDED,
    },
    "integer_division": {
        "SELECT sum(total) / count(*) FROM orders": [(61.5,)],
        "SELECT total / 2 * 10 FROM orders WHERE id = 2": [(205,)],
        "SELECT id FROM orders WHERE total / 10 > 4 AND total < 50": [(2,)],
        "SELECT sum(total / 2 / 2) FROM orders": [(61.5,)],
        "SELECT 100 * sum(CASE WHEN id = 1 THEN 1 ELSE 0 END) / NULLIF(count(*) * 2, 0) FROM orders": [(12.5,)],
        "WITH s AS (SELECT sum(total) AS t, count(*) AS n FROM orders) SELECT t / (SELECT n FROM s) FROM s": [(61.5,)],
    },
}

CLEAN = [
    f"SELECT count(DISTINCT o.id), min(o.total), max(o.total), sum(l.qty), count(*) FROM {LINES}",
    "SELECT sum(l.qty * d.price) FROM line l JOIN product d ON d.id = l.product_id",
    "SELECT sum(c.age) FROM customer c JOIN profile f ON f.customer_id = c.id",
    f"SELECT sum(CASE WHEN c.country = 'Brazil' THEN 1 ELSE 0 END), sum(o.total) FROM {ORDERS}",
    f"SELECT c.id, count(c.id), avg(c.age) FROM {ORDERS} GROUP BY c.id",
    "SELECT count(c.id) FROM orders o LEFT JOIN customer c ON c.id = o.customer_id",
    f"SELECT o.id, avg(l.qty) FROM {LINES} {PAID} GROUP BY o.id HAVING count(p.id) > 0",
    f"SELECT sum(o.total) FROM {LINES} WHERE l.line_no = 1",
    "SELECT sum(o.total), sum(s.n) FROM orders o LEFT JOIN (SELECT order_id, sum(qty) AS n FROM line "
    "GROUP BY order_id) s ON s.order_id = o.id",
    "SELECT sum(o.total) FROM orders o JOIN (SELECT DISTINCT order_id FROM line) s ON s.order_id = o.id",
    "SELECT sum(o.total) FROM orders o LEFT JOIN (SELECT id, age FROM customer) c ON c.id = o.customer_id",
    "SELECT sum(o.total) FROM orders o JOIN contact c ON c.id = o.customer_id",
    "SELECT sum(o.total) FROM orders o LEFT JOIN line l ON l.order_id = o.id WHERE l.order_id IS NULL",
    f"SELECT sum(o.total) FROM orders o {PAID} WHERE p.id = (SELECT max(id) FROM payment WHERE order_id = o.id)",
    f"SELECT sum(o.total) FROM orders o {PAID} WHERE p.id IN (SELECT max(id) FROM payment GROUP BY order_id)",
    "SELECT sum(o.total) FROM orders o JOIN (SELECT order_id, row_number() OVER (PARTITION BY order_id ORDER BY id) "
    "AS n FROM payment) p ON p.order_id = o.id AND p.n = 1",
    "SELECT sum(o.total), max(s.t) FROM orders o CROSS JOIN (SELECT sum(total) AS t FROM orders) s",
    "SELECT sum(total) FROM orders o WHERE EXISTS (SELECT 1 FROM line l WHERE l.order_id = o.id)",
    f"SELECT sum(total) FROM (SELECT DISTINCT o.id, o.total FROM {LINES}) d",
    "SELECT l.qty FROM refund r JOIN line l ON l.order_id = r.order_id AND r.line_no = l.line_no",
    "SELECT l.qty FROM refund r JOIN line l USING (order_id) WHERE r.line_no = l.line_no",
    f"SELECT r.amount FROM {LINES} JOIN refund r ON r.order_id = o.id AND r.line_no = l.line_no",
    "SELECT r.amount FROM refund r JOIN orders o ON o.id = r.order_id",
    "SELECT l.qty FROM line l JOIN payment p ON p.order_id = l.order_id",
    "SELECT count(*) FROM customer a JOIN customer b ON a.country = b.country AND a.id < b.id",
    f"SELECT o.id FROM {ORDERS} WHERE o.total = c.age",
    "SELECT c.id FROM customer c JOIN product d ON d.name = c.name",
    f"SELECT name FROM customer WHERE id NOT IN ({BUYERS} WHERE customer_id IS NOT NULL)",
    f"SELECT name FROM customer WHERE id NOT IN ({BUYERS} WHERE customer_id > 0) OR id IN ({BUYERS})",
    f"SELECT name FROM customer WHERE id NOT IN (SELECT o.customer_id FROM {ORDERS})",
    "SELECT name FROM customer WHERE id NOT IN (SELECT coalesce(customer_id, 0) FROM orders)",
    "SELECT id FROM orders WHERE id NOT IN (SELECT order_id FROM payment) OR id NOT IN (1, 2)",
    f"SELECT c.name FROM {ANY_ORDERS} WHERE o.id IS NULL AND c.age > 1",
    f"SELECT c.name FROM {ANY_ORDERS} AND o.status = 'open' WHERE o.total > 5 OR o.id IS NULL",
    f"SELECT c.name FROM {ANY_ORDERS} WHERE coalesce(o.total, 0) < 50",
    f"SELECT c.name FROM {ANY_ORDERS} WHERE o.id IS NOT NULL",
    f"SELECT c.name, c.country, count(o.id) FROM {ANY_ORDERS} GROUP BY c.id",
    f"SELECT c.name, sum(o.total) FROM {ORDERS} GROUP BY o.customer_id",
    f"SELECT c.name, sum(l.qty) FROM {ORDERS} JOIN line l ON l.order_id = o.id GROUP BY o.id",
    "SELECT name, count(*) FROM customer GROUP BY email",
    f"SELECT c.name, count(*) FROM {ORDERS} WHERE c.id = 1",
    "SELECT upper(country), count(*) FROM customer GROUP BY country",
    "SELECT c.name, count(*) FROM orders o JOIN contact c ON c.id = o.customer_id GROUP BY c.id",
    "SELECT name FROM customer c WHERE EXISTS (SELECT * FROM orders WHERE customer_id = c.id GROUP BY status)",
    "SELECT id FROM orders WHERE status IN ('open', 'shipped') AND total = 999 AND status LIKE 'x%' AND status <> ''",
    "SELECT id FROM customer WHERE upper(country) = 'GERMANY'",
    "SELECT id FROM orders WHERE placed >= '2025-01-01' AND placed < '2025-02-01'",
    "SELECT id FROM orders WHERE placed BETWEEN '2025-01-01' AND '2025-01-31 23:59:59'",
    "SELECT id FROM orders WHERE date(placed) BETWEEN '2025-01-01' AND '2025-01-31'",
    "SELECT id FROM orders WHERE due BETWEEN '2025-01-01' AND '2025-01-31' OR due = '2030-01-01'",
    "SELECT 1.0 * total / 3, total * 100.0 / id, total / 2.0 FROM orders",
    "SELECT avg(total) / 2, (SELECT sum(price) / 2 FROM product) FROM orders",
    "SELECT age / 10 * 10, age / 60, age % 60, (age + 2) / 3, 10 / 2 FROM customer",
    "SELECT age / 10, count(*) FROM customer GROUP BY age / 10",
]


def cases(kinds):
    return [(kind, sql, rows) for kind in kinds for sql, rows in FAULTS[kind].items()]


@pytest.mark.parametrize(("kind", "sql", "rows"), cases(FAULTS))
def test_a_fault_is_found_and_its_mend_is_right(shop, kind, sql, rows):
    findings = semql.check(sql, shop)
    if kind == "integer_division" and shop.schema.dialect in ("duckdb", "mysql"):
        assert findings == []
        return
    assert {finding.kind for finding in findings} == {kind}, findings
    mended = findings[0].sql
    if rows is UNMENDED or (shop.schema.dialect == "mysql" and sql.startswith("SELECT (SELECT")):  # no form there
        assert mended is None
    else:
        assert sorted(shop.run_sql(mended).rows) == rows
        assert semql.check(mended, shop) == []


@pytest.mark.parametrize(("kind", "sql", "_"), cases(sorted(FAULTS.keys() - {"unknown_value", "integer_division"})))
def test_a_schema_alone_is_enough(shop, kind, sql, _):
    if "contact" not in sql:  # a view declares no keys
        assert {finding.kind for finding in semql.check(sql, shop.schema)} == {kind}


@pytest.mark.parametrize("sql", CLEAN)
def test_a_near_miss_stays_quiet(shop, sql):
    assert semql.check(sql, shop) == []
    assert semql.check(sql, shop.schema) == []
