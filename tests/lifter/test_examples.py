import json
from pathlib import Path

import pytest

import semql
from tests.compiler.engines import DuckDB, MySQL, Postgres, read_script, unordered
from tests.lifter.conftest import SHOP

LIFTS = [block.splitlines() for block in Path(__file__).with_name("lifts.txt").read_text().split("\n\n")[1:]]


@pytest.mark.parametrize(("sql", "expected"), LIFTS)
def test_sql_lifts_with_the_fewest_overrides(shop, sql, expected):
    assert str(semql.from_sql(sql, shop.schema)) == expected
    assert unordered(shop.run(expected)) == unordered(shop.execute(sql))


@pytest.mark.parametrize(
    ("sql", "error", "named"),
    [
        ("WITH RECURSIVE n AS (SELECT 1 UNION SELECT 2 FROM n) SELECT * FROM n", semql.UnsupportedError, "recursive"),
        ("SELECT name FROM client WHERE name LIKE 'a!%' ESCAPE '!'", semql.UnsupportedError, "ESCAPE"),
        ("SELECT name FROM client ORDER BY name COLLATE NOCASE", semql.UnsupportedError, "COLLATE"),
        ("SELECT name FROM client WHERE id = ?", semql.UnsupportedError, "parameter"),
        ("SELECT name FROM client GROUP BY ROLLUP (name)", semql.UnsupportedError, "(?i)rollup"),
        ("SELECT soundex(name) FROM client", semql.UnsupportedError, "SOUNDEX"),
        ("DELETE FROM client", semql.UnsupportedError, "DELETE"),
        ("SELECT 1; SELECT 2", semql.ParseError, "found 2"),
        ("", semql.ParseError, "found 0"),
        ("SELECT name FROM client WHERE", semql.ParseError, "Line 1"),
        ("SELECT 'open FROM client", semql.ParseError, "never closed"),
        ("SELECT nam FROM client", semql.UnknownNameError, "Did you mean name"),
        ("SELECT name FROM clients", semql.UnknownNameError, "Did you mean client"),
        ("SELECT name FROM client, city", semql.UnknownNameError, "client.name or city.name"),
        ("SELECT name FROM client ORDER BY 2", semql.CompileError, "number 2"),
        ("SELECT " + "(" * 40_000 + "1" + ")" * 40_000, semql.LimitError, "levels"),
        ("SELECT " + "NOT " * 20_000 + "1", semql.LimitError, "levels"),
        ("SELECT " + "1 + " * 20_000 + "1", semql.LimitError, "levels"),
        ("SELECT " + "(" * 30 + "1" + " > 0)" * 30, semql.LimitError, "grow"),
        ("SELECT " + "1, " * 40_000 + "1", semql.LimitError, "characters"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_what_does_not_lift_is_named(shop, sql, error, named):
    with pytest.raises(error, match=named):
        semql.from_sql(sql, shop.schema)


def test_a_long_chain_of_conditions_is_one_level(shop):
    sql = "SELECT name FROM client WHERE " + " OR ".join(f"age = {age}" for age in range(3000))
    assert len(semql.from_sql(sql, shop.schema).filter.parts) == 3000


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


@pytest.mark.parametrize("kind", [Postgres, MySQL, DuckDB])
def test_each_dialect_keeps_its_own_meaning(kind, shop):
    engine = kind()
    try:
        engine.load(*read_script(SHOP))
        for sql in EVERYWHERE:
            query = semql.from_sql(sql, engine.schema, engine.dialect)
            expected = [unordered([row])[0] for row in engine.execute(sql).fetchall()]
            assert engine.run(query) == expected == shop.run(query), sql
    finally:
        engine.close()


def test_spider_dev_keeps_its_rows(shared):
    spider, databases = shared / "data/spider", {}
    for name, sql in sorted({(e["db_id"], e["query"]) for e in json.loads((spider / "dev.json").read_bytes())}):
        if name not in databases:
            databases[name] = semql.Database(spider / "database" / name / f"{name}.sqlite", values=False)
        text = str(semql.from_sql(sql, databases[name].schema))
        assert sorted(databases[name].run(text).rows, key=repr) == sorted(databases[name].run_sql(sql).rows, key=repr)
