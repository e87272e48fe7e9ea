"""SQL whose meaning depends on the engine."""

from dataclasses import replace

import pytest

import semql
from semql.schema import Column, Schema, Table
from tests.compiler.engines import read_script, unordered
from tests.lifter.conftest import SHOP, TYPES
from tests.lifter.round_trip import assert_same_rows, lifted

EVERYWHERE = [
    "SELECT age FROM client ORDER BY age",
    "SELECT age FROM client ORDER BY age DESC",
    "SELECT total / 4 FROM sale ORDER BY sale_id",
    "SELECT EXTRACT(YEAR FROM day), EXTRACT(MONTH FROM day) FROM sale ORDER BY sale_id",
    "SELECT greatest(total, 9), concat(total, '-', from_id) FROM sale ORDER BY sale_id",
    "SELECT id FROM client UNION SELECT 9 INTERSECT SELECT 9 ORDER BY 1",
    "SELECT CAST(day + INTERVAL '1' MONTH AS DATE) FROM sale ORDER BY sale_id",
    "SELECT count(*) FROM line WHERE item LIKE 'j%'",
    "SELECT name AS age FROM client WHERE age > 26 ORDER BY age, id",
]


def test_a_lifted_query_means_the_same_on_another_engine(engine, shop):
    if engine.dialect == "sqlite":
        pytest.skip("these are the servers' forms")
    engine.load(*read_script(SHOP))
    for sql in EVERYWHERE:
        query = semql.from_sql(sql, engine.schema, engine.dialect)
        expected = [unordered([row])[0] for row in engine.execute(sql).fetchall()]
        assert engine.run(query) == expected == shop.run(query), sql


# The dialects that have each query.
OWN_WAYS = [
    ("duckdb mysql", "SELECT paid, sum(n) AS n FROM item GROUP BY paid HAVING n > 5"),
    ("sqlite duckdb postgres mysql", "SELECT id FROM item WHERE price % 1 <> 0"),
    ("duckdb", "SELECT w // 2, n // 2 FROM item"),
    ("sqlite duckdb postgres", "SELECT CAST(w AS INTEGER), CAST(price AS INTEGER) FROM item"),
    ("postgres", "SELECT ceil(extract(month FROM placed) / 3) FROM item"),
    ("postgres", "SELECT sum(paid::int) / count(*), sum(n::bigint) / count(*) FROM item"),
    ("sqlite duckdb postgres mysql", "SELECT round(w), round(price) FROM item"),
    ("sqlite duckdb postgres mysql", "SELECT substr(status, -2), substr(status, 0, 2) FROM item"),
    ("sqlite mysql", "SELECT id FROM item WHERE code > 5"),
    ("mysql", "SELECT avg(price), sum(n) / 7 FROM item"),
    ("sqlite", "SELECT id FROM item WHERE seen > '2024-01-31'"),
    ("duckdb postgres", "SELECT placed + INTERVAL '1 day', placed + 1, date_trunc('quarter', seen) FROM item"),
    ("duckdb postgres", "SELECT DISTINCT ON (paid) paid, id FROM item ORDER BY paid, id DESC"),
    ("duckdb postgres", "SELECT percentile_cont(0.9) WITHIN GROUP (ORDER BY w), stddev(n), bool_or(paid) FROM item"),
    ("duckdb mysql", "SELECT stddev_samp(w), min(quarter(placed)) FROM item"),
    ("duckdb", "SELECT paid, median(n), count(*) AS rows_, rows_ + 1 FROM item GROUP BY ALL ORDER BY ALL"),
    (
        "duckdb",
        "SELECT * EXCLUDE (w) FROM item QUALIFY row_number() OVER (PARTITION BY paid ORDER BY id) = 1 AND n > 0",
    ),
]


def test_each_engines_own_way_is_kept(engine):
    engine.load(*read_script(TYPES))
    for dialects, sql in OWN_WAYS:
        if engine.dialect in dialects.split():
            assert_same_rows(engine, sql)


@pytest.mark.parametrize(
    ("dialect", "value", "named"),
    [
        ("mysql", "instr(status, 'paid')", "collation"),
        ("mysql", "length(status)", "bytes"),
        ("mysql", "stddev(n)", "STDDEV"),
        ("mysql", "CAST(n AS UNSIGNED)", "cast"),
        ("postgres", "price % 0.5", "remainder"),
        ("postgres", "n::real", "four bytes"),
        ("postgres", "extract(second FROM seen)", "part of a date"),
        ("duckdb", "median(price)", "DECIMAL"),
        ("trino", "CAST(w AS INT)", "round or cut"),
        ("tsql", "avg(n)", "tsql"),
    ],
)
def test_what_semql_cannot_say_is_named(dialect, value, named):
    with pytest.raises(semql.UnsupportedError, match=named):
        semql.from_sql(f"SELECT {value} FROM item", read_script(TYPES)[0], dialect)


JSON_QUERIES = {
    "sqlite": "SELECT settings->>'plan', json_extract(settings, '$.limits.seats') FROM account",
    "duckdb": "SELECT settings->>'plan', (settings->>'$.limits.seats')::int FROM account",
    "postgres": "SELECT settings->>'plan', (settings->'limits'->>'seats')::int FROM account",
    "mysql": "SELECT json_value(settings, '$.plan'), json_value(settings, '$.limits.seats') FROM account",
}


def test_json_fields_lift_to_paths(engine):
    settings = Column("settings", "text", json_fields=(("plan", "text"), ("limits", "other")))
    documents = ['{"plan": "pro", "limits": {"seats": 5}}', '{"plan": null}', None]
    engine.types = {**engine.types, "other": "TEXT" if engine.dialect == "sqlite" else "JSON"}
    column = settings if engine.dialect == "mysql" else replace(settings, kind="other", declared_type="json")
    engine.load(Schema([Table("account", (column,))]), {"account": [(document,) for document in documents]})
    sql = JSON_QUERIES[engine.dialect]
    assert "account.settings->limits->seats" in lifted(engine, sql)
    assert_same_rows(engine, sql)
