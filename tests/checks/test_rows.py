"""What the rows, the settings and SQLite's own habits change, and SQL that cannot be checked."""

import pytest

import semql
from tests.checks.shop import SHOP


def kinds(sql, database, **options):
    return [finding.kind for finding in semql.check(sql, database, **options)]


@pytest.mark.parametrize(
    "sql",
    [
        "",
        "SELEC 1",
        "SELECT nope FROM customer",
        "DELETE FROM customer",
        "SELECT 1; SELECT 2",
        "SELECT load_extension('x')",
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n",
        "SELECT " + "(" * 500 + "1" + ")" * 500,
    ],
)
def test_what_cannot_be_lifted_is_unchecked(opened, sql):
    (finding,) = semql.check(sql, opened(SHOP))
    assert (finding.kind, finding.sql) == ("unchecked", None)


def test_a_question_that_runs_out_of_time_is_unchecked(opened, monkeypatch):
    monkeypatch.setattr("semql.checks.rows.SECONDS", 0.05)
    endless = (
        "CREATE VIEW n AS WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c) SELECT 'x' || i AS w FROM c"
    )
    assert kinds("SELECT 1 FROM n WHERE w = 'none'", opened(f"CREATE TABLE t (a); {endless}")) == ["unchecked"]


def test_one_mended_query_has_every_mend(opened):
    shop = opened(SHOP)
    sql = (
        "SELECT sum(o.total) / 8 FROM orders o JOIN line l ON l.order_id = o.id "
        "WHERE status = 'Shipped' AND placed <= '2025-02-01'"
    )
    findings = semql.check(sql, shop)
    assert {one.kind for one in findings} == {"repeated_rows", "unknown_value", "last_day_cut", "integer_division"}
    (mended,) = {finding.sql for finding in findings}
    assert shop.run_sql(mended).rows == [(25.0,)]


def test_the_nearest_value_is_named_but_only_a_slip_is_mended(opened):
    (finding,) = semql.check("SELECT id FROM customer WHERE country = 'German Republic'", opened(SHOP))
    assert "The nearest value is 'Germany'." in finding.message
    assert finding.sql is None


def test_declared_values_and_codes_need_no_rows(opened):
    script = "CREATE TABLE bill (id INTEGER PRIMARY KEY, state INT, way TEXT CHECK (way IN ('cash', 'card')))"
    schema = opened(script, '[tables.bill.columns]\nstate = { values = { 1 = "open", 2 = "paid" } }').schema
    assert semql.check("SELECT id FROM bill WHERE state = 'Paid'", schema)[0].sql.endswith("state = 2")
    assert semql.check("SELECT id FROM bill WHERE way = 'Cash'", schema)[0].sql.endswith("way = 'cash'")
    assert kinds("SELECT id FROM bill WHERE state = 7", schema) == ["unknown_value"]
    assert kinds("SELECT id FROM bill WHERE state = 2 AND way = 'card'", schema) == []


def test_the_engines_collation_holds(opened):
    database = opened("CREATE TABLE t (a TEXT COLLATE NOCASE, empty TEXT); INSERT INTO t VALUES ('Ana', NULL)")
    assert kinds("SELECT 1 FROM t WHERE a = 'ANA' AND empty = 'x'", database) == []


def test_no_secret_or_filtered_cell_is_named(opened):
    settings = "[tables.customer]\nfilter = 'customer.id != 1'\ncolumns.email.secret = true"
    shop = opened(SHOP, settings)
    assert kinds("SELECT id FROM customer WHERE email = 'b@x.orh'", shop) == []
    (finding,) = semql.check("SELECT id FROM customer WHERE country = 'Brasil'", shop)
    assert "Brazil" not in finding.message


def test_no_cell_is_read_without_values(opened):
    assert kinds("SELECT id FROM orders WHERE status = 'shiped'", opened(SHOP, values=False)) == []


@pytest.mark.parametrize(
    ("declared", "cell", "expected"),
    [
        ("TEXT", "2025-01-31T10:00:00", ["last_day_cut"]),
        ("DATE", "2025-01-31 00:00:00", ["last_day_cut"]),
        ("DATETIME", "2025-01-31", []),
        ("TEXT", "2025-01-31", []),
    ],
)
def test_in_sqlite_the_cells_say_whether_there_are_times(opened, declared, cell, expected):
    database = opened(f"CREATE TABLE t (at {declared}); INSERT INTO t VALUES ('{cell}')")
    findings = semql.check("SELECT count(*) FROM t WHERE at BETWEEN '2025-01-01' AND '2025-01-31'", database)
    assert [finding.kind for finding in findings] == expected
    assert all(database.run_sql(finding.sql).rows == [(1,)] for finding in findings)


def test_sqlite_divides_whole_decimals_as_integers(opened):
    database = opened("CREATE TABLE t (price DECIMAL(8, 2)); INSERT INTO t VALUES (5.00)")
    (finding,) = semql.check("SELECT price / 2 FROM t", database)
    assert database.run_sql(finding.sql).rows == [(2.5,)]


def test_only_sqlite_takes_the_row_of_a_maximum(opened):
    schema, sql = opened(SHOP).schema, "SELECT name, max(age) FROM customer GROUP BY country"
    assert kinds(sql, schema) == []
    assert kinds(sql, schema, dialect="mysql") == ["ungrouped_column"]


def test_a_month_determines_its_year_and_not_the_reverse(opened):
    schema, sql = (
        opened(SHOP).schema,
        "SELECT strftime('{}', placed), count(*) FROM orders GROUP BY strftime('{}', placed)",
    )
    assert kinds(sql.format("%Y", "%Y-%m"), schema) == []
    assert kinds(sql.format("%Y-%m", "%Y"), schema) == ["ungrouped_column"]


def test_without_keys_the_rows_decide(opened):
    database = opened(
        """CREATE TABLE sale (shop TEXT, town TEXT, amount INT); CREATE TABLE rent (place TEXT, cost INT);
        INSERT INTO sale VALUES ('a', 'Cork', 1), ('a', 'Cork', 2), ('b', 'Bray', 3);
        INSERT INTO rent VALUES ('a', 10), ('b', 20)""",
        infer_keys=False,
    )
    assert kinds("SELECT shop, town, sum(amount) FROM sale JOIN rent ON place = shop GROUP BY shop", database) == []
    assert kinds("SELECT shop, amount, count(*) FROM sale GROUP BY shop", database) == ["ungrouped_column"]
    (finding,) = semql.check("SELECT sum(cost) FROM sale JOIN rent ON place = shop", database)
    assert database.run_sql(finding.sql).rows == [(30,)]


def test_a_flag_that_leaves_one_child_repeats_nothing(opened):
    database = opened(
        f"""{SHOP}; CREATE TABLE home (id INTEGER PRIMARY KEY, customer_id INT REFERENCES customer, is_main BOOLEAN,
            left_on DATE, is_rented BOOLEAN);
        INSERT INTO home VALUES (1, 1, 1, NULL, 1), (2, 1, 0, '2020-01-01', 1), (3, 1, 0, '2021-01-01', 0)"""
    )
    sql = "SELECT sum(age) FROM customer JOIN home ON customer_id = customer.id WHERE "
    for test in ("is_main", "is_main = 1", "left_on IS NULL"):
        assert kinds(sql + test, database) == []
    assert kinds(sql + "is_rented = 1", database) == ["repeated_rows"]


def test_the_findings_of_one_query_are_limited(opened):
    found = kinds(f"SELECT {', '.join(f'total / {n}' for n in range(2, 500))} FROM orders", opened(SHOP))
    assert found == ["integer_division"] * 50 + ["unchecked"]
