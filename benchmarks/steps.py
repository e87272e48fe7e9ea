"""The forms of several steps against good SQL by hand, on DuckDB and PostgreSQL.

    python benchmarks/steps.py [--rows 5000000] [--postgres URL] [NAME ...]

`--rows` is the number of order lines. There is an order for every four, and a customer for every hundred. Each time is
the least of some runs, which take turns, and both queries must give the same rows. PostgreSQL's tables are temporary.
"""

import argparse
import os
import statistics
import time
from collections.abc import Callable
from typing import Any

import semql
from semql.schema import Column, ForeignKey, Schema, Table, kind_of

Run = Callable[[str], list[tuple[Any, ...]]]

# Each table's size as a share of the lines, and its columns. `n` numbers the rows, and `h` is a hash of it.
TABLES = {
    "customer": (0.01, {"id": "n", "country": "'c' || h % 20"}),
    "product": (0.0004, {"id": "n", "category": "'k' || h % 12", "price": "1 + h % 97"}),
    "orders": (
        0.25,
        {
            "id": "n",
            "customer_id": "1 + h % ({customer} * 9 / 10)",
            "placed": "DATE '2021-01-01' + CAST(h % 1826 AS INTEGER)",
            "tip": "h % 31",
        },
    ),
    "line": (
        1,
        {
            "id": "n",
            "order_id": "1 + h % {orders}",
            "product_id": "1 + h % 99991 % {product}",
            "shipped": "DATE '2021-01-01' + CAST(h % 1823 AS INTEGER)",
            "qty": "1 + h % 1009",
        },
    ),
    "refund": (
        0.1,
        {"id": "n", "order_id": "1 + h % {orders}", "product_id": "1 + h % 9973 % {product}", "qty": "h % 5"},
    ),
}
PARENTS = {"customer_id": "customer", "order_id": "orders", "product_id": "product"}
TYPES = {"country": "TEXT", "category": "TEXT", "placed": "DATE", "shipped": "DATE"}
MONTH = "CAST(date_trunc('month', shipped) AS DATE)"
WITH_PRODUCT = "line JOIN product ON product_id = product.id"

CASES = {
    "own filter": (
        "select line.product_id, sum(line.qty filter line.qty > 500), sum(line.qty)",
        "SELECT product_id, sum(qty) FILTER (WHERE qty > 500), sum(qty) FROM line GROUP BY 1",
    ),
    "percent": (
        "select percent(sum(line.qty filter product.category = 'k1'))",
        "SELECT 100.0 * sum(qty) FILTER (WHERE category = 'k1') / sum(qty) FROM line LEFT JOIN product "
        "ON product_id = product.id",
    ),
    "filter on a child": (
        "select sum(orders.tip filter line.qty > 950), sum(orders.tip)",
        "SELECT (SELECT sum(tip) FROM orders WHERE id IN (SELECT order_id FROM line WHERE qty > 950)), sum(tip) "
        "FROM orders",
    ),
    "average of totals": (
        "select avg(sum(line.qty * product.price per line.order_id))",
        f"SELECT avg(v) FROM (SELECT sum(qty * price) AS v FROM {WITH_PRODUCT} GROUP BY order_id) AS t",
    ),
    "average of totals by group": (
        "select customer.country, avg(sum(line.qty per orders.id))",
        "SELECT country, avg(v) FROM (SELECT order_id, sum(qty) AS v FROM line GROUP BY 1) AS t "
        "JOIN orders ON orders.id = order_id JOIN customer ON customer.id = customer_id GROUP BY 1",
    ),
    "histogram": (
        "select count(line.* per orders.id), count(orders.*)",
        "SELECT coalesce(n, 0), count(*) FROM orders LEFT JOIN (SELECT order_id, count(*) AS n FROM line GROUP BY 1) "
        "AS t ON order_id = id GROUP BY 1",
    ),
    "above the group's average": (
        "select count(line.*) filter line.qty > avg(line.qty per line.product_id)",
        "SELECT count(*) FROM line JOIN (SELECT product_id, avg(qty) AS mean FROM line GROUP BY 1) AS t "
        "USING (product_id) WHERE qty > mean",
    ),
    "keys that pass a test": (
        "select count(distinct line.order_id) filter count(line.* per line.order_id) > 4",
        "SELECT count(*) FROM (SELECT order_id FROM line GROUP BY 1 HAVING count(*) > 4) AS t",
    ),
    "share": (
        "select product.category, share(sum(line.qty))",
        f"SELECT category, 100.0 * sum(qty) / (SELECT sum(qty) FROM line) FROM {WITH_PRODUCT} GROUP BY 1",
    ),
    "share within": (
        "select product.category, product.id, share(sum(line.qty) within product.category)",
        "SELECT category, product.id, 100.0 * sum(qty) / sum(sum(qty)) OVER (PARTITION BY category) "
        f"FROM {WITH_PRODUCT} GROUP BY 1, 2",
    ),
    "best in each group": (
        "select product.category, sum(line.qty) most 3 sum(line.qty) within product.category per product.id",
        "SELECT category, v FROM (SELECT category, sum(qty) AS v, row_number() OVER (PARTITION BY category ORDER BY "
        f"sum(qty) DESC) AS r FROM {WITH_PRODUCT} GROUP BY product.id, category) AS t WHERE r <= 3",
    ),
    "latest with ties": (
        "select orders.id most orders.placed within orders.customer_id with ties",
        "SELECT id FROM (SELECT id, rank() OVER (PARTITION BY customer_id ORDER BY placed DESC) AS r FROM orders) AS t "
        "WHERE r = 1",
    ),
    "running total": (
        "select line.shipped, running(sum(line.qty) along line.shipped)",
        "SELECT shipped, sum(sum(qty)) OVER (ORDER BY shipped) FROM line GROUP BY 1",
    ),
    "running distinct count": (
        "select orders.placed, running(count(distinct orders.customer_id) along orders.placed)",
        "SELECT placed, sum(coalesce(n, 0)) OVER (ORDER BY placed) FROM (SELECT DISTINCT placed FROM orders) AS d "
        "LEFT JOIN (SELECT placed, count(*) AS n FROM (SELECT min(placed) AS placed FROM orders GROUP BY customer_id) "
        "AS f GROUP BY 1) AS t USING (placed)",
    ),
    "year on year": (
        "select date_trunc(line.shipped, month), growth(sum(line.qty), 12 along date_trunc(line.shipped, month)) "
        "filter line.shipped >= '2025-01-01'",
        f"WITH m AS (SELECT {MONTH} AS start, sum(qty) AS v FROM line WHERE shipped >= '2024-01-01' GROUP BY 1) "
        "SELECT m.start, 100.0 * (m.v - p.v) / p.v FROM m LEFT JOIN m AS p ON p.start = m.start - INTERVAL '1 year' "
        "WHERE m.start >= '2025-01-01'",
    ),
    "median": (
        "select line.product_id, median(line.qty)",
        "SELECT product_id, percentile_cont(0.5) WITHIN GROUP (ORDER BY qty) FROM line GROUP BY 1",
    ),
    "two facts": (
        "select product.category, year(orders.placed), sum(line.qty), sum(refund.qty)",
        "SELECT category, y, sold, back FROM (SELECT category, extract(year FROM placed) AS y, sum(qty) AS sold FROM "
        f"{WITH_PRODUCT} JOIN orders ON orders.id = order_id GROUP BY 1, 2) AS s FULL JOIN (SELECT category, "
        "extract(year FROM placed) AS y, sum(qty) AS back FROM refund JOIN product ON product_id = product.id "
        "JOIN orders ON orders.id = order_id GROUP BY 1, 2) AS r USING (category, y)",
    ),
}


def make_schema() -> Schema:
    """Only the primary keys are known to be filled, as in a warehouse that declares little."""
    tables = {
        name: Table(name, tuple(Column(c, kind_of(TYPES.get(c, "INTEGER"))) for c in columns), ("id",))
        for name, (_, columns) in TABLES.items()
    }
    keys = [
        ForeignKey(table, (column.name,), tables[PARENTS[column.name]], ("id",))
        for table in tables.values()
        for column in table.columns
        if column.name in PARENTS
    ]
    return Schema(tables.values(), keys)


def fill(run: Run, rows: int, dialect: str) -> None:
    sizes = {name: max(int(rows * share), 20) for name, (share, _) in TABLES.items()}
    for name, (_, columns) in TABLES.items():
        cells = [f"CAST({cell.format(**sizes)} AS {TYPES.get(c, 'INTEGER')}) AS {c}" for c, cell in columns.items()]
        numbers = f"SELECT n, CAST(n AS BIGINT) * 2654435761 % 2147483647 AS h FROM generate_series(1, {sizes[name]})"
        cells = [cell.replace(" / ", " // ") if dialect == "duckdb" else cell for cell in cells]
        run(f"CREATE TEMPORARY TABLE {name} AS SELECT {', '.join(cells)} FROM ({numbers} AS g(n)) AS numbers")
        if dialect == "postgres":
            run(f"ALTER TABLE {name} ADD PRIMARY KEY (id)")
        run(f"ANALYZE {name}")


def comparable(rows: list[tuple[Any, ...]]) -> list[str]:
    return sorted(str([f"{float(cell):.6g}" if hasattr(cell, "real") else cell for cell in row]) for row in rows)


def measure(run: Run, dialect: str, names: list[str], runs: int) -> None:
    ratios = []
    for name in names:
        query, by_hand = CASES[name]
        texts = [semql.to_sql(query, make_schema(), dialect), by_hand]
        least, results = [float("inf")] * 2, []
        for _ in range(runs):
            for side, sql in enumerate(texts):
                start = time.perf_counter()
                results.append(run(sql))
                least[side] = min(least[side], time.perf_counter() - start)
        if comparable(results[0]) != comparable(results[1]):
            raise SystemExit(f"{name} gives other rows than its SQL on {dialect}")
        ratios.append(least[0] / least[1])
        print(f"{dialect:10}{name:30}{least[0] * 1e3:9.0f} ms{least[1] * 1e3:9.0f} ms{ratios[-1]:7.2f}x", flush=True)
    print(f"{dialect:10}mean {statistics.mean(ratios):.2f}x, largest {max(ratios):.2f}x", flush=True)


def connect(dialect: str, url: str) -> Run:
    if dialect == "duckdb":
        import duckdb

        connection: Any = duckdb.connect()
    else:
        import psycopg

        connection = psycopg.connect(url.replace("+psycopg", ""), autocommit=True, prepare_threshold=None)

    def run(sql: str) -> list[tuple[Any, ...]]:
        cursor = connection.execute(sql)
        return list(cursor.fetchall()) if cursor.description else []

    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(CASES))
    parser.add_argument("--rows", type=int, default=5_000_000)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--postgres", default=os.environ.get("SEMQL_TEST_POSTGRES"))
    arguments = parser.parse_args()
    print(f"{'':40}{'SemQL':>12}{'by hand':>12}{'ratio':>8}")
    for dialect in ["duckdb", "postgres"] if arguments.postgres else ["duckdb"]:
        run = connect(dialect, arguments.postgres)
        fill(run, arguments.rows, dialect)
        measure(run, dialect, arguments.names, arguments.runs)


if __name__ == "__main__":
    main()
