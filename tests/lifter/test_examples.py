import contextlib
import json
import sqlite3
from pathlib import Path

import pytest

import semql
from tests.compiler.engines import SQLite, read_script, unordered
from tests.lifter.conftest import SHOP
from tests.lifter.round_trip import lifted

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
        (
            "SELECT sum(age) OVER (ORDER BY id ROWS CURRENT ROW EXCLUDE TIES) FROM client",
            semql.UnsupportedError,
            "EXCLUDE",
        ),
        ("SELECT sum(age) OVER w FROM client", semql.UnknownNameError, "no window w"),
        ("SELECT id FROM client WHERE rank() OVER (ORDER BY age) = 1", semql.CompileError, "window"),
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


def test_each_published_step_lifts_to_the_same_rows(shared):
    folder = shared / "semantics"
    with contextlib.closing(SQLite()) as sqlite:
        for case in json.loads((folder / "steps.json").read_bytes()):
            sqlite.load(*read_script(folder / case["db"]))
            assert unordered(sqlite.run(lifted(sqlite, case["sql"]))) == unordered(case["rows"]), case["sql"]


def test_a_standing_filter_and_hidden_columns_hold(tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "shop.sqlite")) as connection:
        connection.executescript(SHOP.read_text(encoding="utf-8"))
    (tmp_path / "shop.semql.toml").write_text(
        "[tables.client]\nfilter = \"client.name != 'Ana'\"\n[tables.client.columns]\nage = { hidden = true }\n"
    )
    with semql.Database(tmp_path / "shop.sqlite", values=False) as database:

        def rows(sql):
            return unordered(database.run(semql.from_sql(sql, database.schema)).rows)

        assert rows("SELECT * FROM client") == [(3, "Bo", 2, 1), (4, "Cy", None, 3)]
        assert rows("SELECT a.id, b.id FROM client a JOIN client b ON a.referrer_id = b.id") == [(4, 3)]
        assert rows("SELECT count(*), count(name) FROM sale LEFT JOIN client ON id = client_id") == [(5, 1)]
        assert rows(
            "WITH c AS (SELECT id FROM client) SELECT sale_id FROM sale WHERE client_id IN (SELECT * FROM c)"
        ) == [(5,)]
        for hidden in ("age", '"age"', "client.age"):
            with pytest.raises(semql.UnknownNameError, match="no column"):
                rows(f"SELECT {hidden} FROM client")


def test_spider_dev_keeps_its_rows(shared):
    spider, databases = shared / "data/spider", {}
    for name, sql in sorted({(e["db_id"], e["query"]) for e in json.loads((spider / "dev.json").read_bytes())}):
        if name not in databases:
            databases[name] = semql.Database(spider / "database" / name / f"{name}.sqlite", values=False)
        text = str(semql.from_sql(sql, databases[name].schema))
        assert sorted(databases[name].run(text).rows, key=repr) == sorted(databases[name].run_sql(sql).rows, key=repr)
