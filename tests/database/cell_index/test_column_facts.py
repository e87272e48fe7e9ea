"""What is known of a column beyond its type: declared values, JSON fields, and the quirks of its cells."""

import tomllib
from datetime import date
from itertools import chain
from pathlib import Path

import pytest

from semql.database.cell_index import Quirks, scan
from semql.database.cell_index.quirks import quirks_of
from semql.database.reflection.catalogs import as_written
from semql.database.reflection.choices import check_choices
from semql.schema import Column

LOANS = """CREATE TABLE loan (
    status VARCHAR(20) CHECK (status IN ('OPEN', 'it''s paid')), grade VARCHAR(2), note VARCHAR(9), n INT,
    CHECK (grade IS NULL OR grade = 'A' OR grade = 'B'), CHECK (note NOT IN ('x') AND n IN (1, 2)),
    CHECK (note = 'big' OR n < 5));"""
ENUMS = {
    "postgres": """CREATE TYPE mood AS ENUM ('ok'); CREATE DOMAIN side AS TEXT CHECK (VALUE IN ('L', 'R'));
        CREATE TABLE t (m mood, s side); ALTER TYPE mood ADD VALUE 'it''s bad';""",
    "mysql": "CREATE TABLE t (m ENUM('ok', 'it''s bad'), s ENUM('L', 'R')) ENGINE=InnoDB;",
    "duckdb": "CREATE TYPE mood AS ENUM ('ok', 'it''s bad'); CREATE TABLE t (m mood, s ENUM('L', 'R'));",
    "sqlite": """CREATE TABLE t (m CHECK (m IN ("ok", "it's bad")), s CHECK ("s" IN ('L', 'R')));""",
}


def test_the_values_of_enums_and_checks_live_and_in_ddl(store, connect, write):
    script = LOANS + ENUMS[store.dialect]
    for source in (store.execute(script), write("schema.sql", script)):
        assert {c.name: c.choices for table in connect(source).schema.tables for c in table.columns} == {
            "status": ("OPEN", "it's paid"),
            "grade": ("A", "B"),
            "note": (),
            "n": (),
            "m": ("ok", "it's bad"),
            "s": ("L", "R"),
        }


def test_a_check_as_mysql_lists_it():
    listed = r"(`status` in (_utf8mb4\'a\',_utf8mb4\'it\\\'s\'))"
    assert check_choices(as_written(listed, "mysql"), "mysql") == {"status": ("a", "it's")}


def test_the_fields_of_json_columns(store, connect):
    first = '{"plan": "pro", "seats": 12, "fee": 1, "trial": true, "since": "2024-01-02", "tags": []}'
    second = '{"plan": "basic", "seats": null, "fee": 2.5}'
    store.execute(f"""CREATE TABLE account (declared JSON, stored TEXT, note TEXT);
        INSERT INTO account VALUES (NULL, NULL, '{{sic}}'), ('{first}', '{first}', ''), ('{second}', '{second}', '')""")
    declared, stored, note = connect(store).schema.table("account").columns
    fields = {"plan": "text", "seats": "integer", "fee": "real", "trial": "boolean", "since": "date", "tags": "other"}
    assert (dict(declared.json_fields), dict(stored.json_fields), note.json_fields) == (fields, fields, ())


@pytest.mark.parametrize(
    ("kind", "cells", "quirks"),
    [
        ("real", [12.5, "", 3, "N/A"], Quirks(blanks=("",), placeholders=("N/A",))),
        ("integer", [1, 2, 3, "absent"], Quirks(placeholders=("absent",))),
        ("integer", [950, "1,200,000"], Quirks(numbers_as_text=True, number_marks=(",",))),
        ("text", ["$9.00", "-$1,200.50"], Quirks(numbers_as_text=True, number_marks=("$", ","))),
        ("text", ["1.200,50 €", "9,5 €"], Quirks((), (), (), True, (" ", ".", "€"), decimal_comma=True)),
        ("text", ["$9", "€9"], Quirks()),
        ("text", ["Ana", " ", "None", "7"], Quirks(blanks=(" ",))),
        ("text", ["2024-05-01", "9999-12-31", "1900-01-01"], Quirks(sentinels=("9999-12-31", "1900-01-01"))),
        ("date", [date(1905, 3, 2), date(1900, 1, 1), date.max], Quirks(sentinels=("9999-12-31",))),
        ("integer", [20240501, 99991231, 0], Quirks(sentinels=(99991231, 0))),
        ("text", ["2025-06-02T08:00:00Z", "2025-06-02 09:00"], Quirks(time_separators=("T", " "), zones=("Z",))),
    ],
)
def test_quirks(kind, cells, quirks):
    assert quirks_of(Column("x", kind), cells) == quirks


def quirks_in(database):
    table = database.schema.table("t")
    return [database.values.quirks(table, column) for column in table.columns]


def test_quirks_past_the_first_rows_are_found(sqlite, connect, monkeypatch, cache_folder):
    monkeypatch.setattr(scan, "FIRST_ROWS", 3)
    rows = "(1, '2024-01-01', '1,200'), " * 9
    sqlite.execute(f"CREATE TABLE t (n REAL, d DATE, m TEXT); INSERT INTO t VALUES {rows} ('', '9999-12-31', '5')")
    expected = [Quirks(("",)), Quirks(sentinels=("9999-12-31",)), Quirks(numbers_as_text=True, number_marks=(",",))]
    assert quirks_in(connect(sqlite)) == quirks_in(connect(sqlite)) == expected


def test_dates_that_python_cannot_hold(server, connect):
    odd = {"postgres": "infinity", "mysql": "0000-00-00"}[server.dialect]
    database = connect(server.execute(f"CREATE TABLE t (d DATE); INSERT INTO t VALUES ('2024-05-01'), ('{odd}')"))
    assert database.run("select t.d").rows == [(date(2024, 5, 1),), (odd,)]
    assert quirks_in(database) == [Quirks(sentinels=(odd,))]


def test_the_extras_bring_what_their_drivers_import_on_demand():
    """DuckDB 1 needs pytz for a time with a zone, and PyMySQL needs RSA for a first login to MySQL without TLS."""
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))["project"]
    needed = " ".join([*project["dependencies"], *chain(*project["optional-dependencies"].values())])
    assert "pytz" in needed and "pymysql[rsa]" in needed


def test_duckdb_gives_a_time_with_a_zone(duckdb, connect):
    database = connect(duckdb.execute("CREATE TABLE t AS SELECT TIMESTAMPTZ '2024-05-01 10:00:00+00' AS moment"))
    assert database.run("select t.moment").rows[0][0].timestamp() == 1714557600
