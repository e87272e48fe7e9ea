"""Schemas read from live databases."""

import datetime
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import semql
from semql.schema import kind_of, name_words
from tests.database.stores import SHOP, DuckDB, Postgres


def names(schema):
    return {table.full_name for table in schema.tables}


def keys(schema):
    return {str(key) for key in schema.foreign_keys}


def test_tables_columns_and_keys(store, connect):
    schema = connect(store.execute(SHOP)).schema
    assert schema.dialect == store.dialect
    assert names(schema) == {"customer", "orders"}
    assert [(column.name, column.kind, column.nullable) for column in schema.table("ORDERS").columns] == [
        ("id", "integer", False),
        ("customer_id", "integer", True),
        ("total", "number", True),
        ("placed", "date", True),
    ]
    assert schema.table("customer").primary_key == ("id",)
    assert [(str(key), key.inferred) for key in schema.foreign_keys] == [("orders(customer_id) -> customer(id)", False)]


def test_composite_and_unique_keys_keep_their_order(store, connect):
    store.execute("""
        CREATE TABLE line (a INT NOT NULL, b INT NOT NULL, code VARCHAR(9) UNIQUE, PRIMARY KEY (b, a));
        CREATE TABLE refund (x INT, y INT, FOREIGN KEY (y, x) REFERENCES line (b, a));
    """)
    schema = connect(store).schema
    assert (schema.table("line").primary_key, schema.table("line").unique) == (("b", "a"), (("code",),))
    assert keys(schema) == {"refund(y, x) -> line(b, a)"}


def test_names_with_spaces_keywords_capitals_and_accents(store, connect):
    store.execute("""
        CREATE TABLE "Order Details" ("select" INT, "UnitPrice" INT, "größe" INT, "名前" VARCHAR(9), "100% sure?" INT);
        INSERT INTO "Order Details" VALUES (1, 2, 3, '東京', 5);
    """)
    table = '"order details"'
    query = (
        f"select {table}.select, {table}.unitprice, {table}.Größe, {table}.\"100% sure?\" filter {table}.名前 = '東京'"
    )
    assert connect(store).run(query).rows == [(1, 2, 3, 5)]


def test_a_view_is_read_and_a_broken_one_is_left_out(store, connect):
    store.execute(f"""{SHOP}
        CREATE VIEW germans AS SELECT name FROM customer WHERE country = 'Germany';
        CREATE TABLE gone (id INT);
        CREATE VIEW broken AS SELECT id FROM gone;
        DROP TABLE gone {"CASCADE" if store.dialect == "postgres" else ""};
    """)
    database = connect(store)
    assert {table.name: table.is_view for table in database.schema.tables} == {
        "customer": False,
        "orders": False,
        "germans": True,
    }
    assert database.run("select germans.name order germans.name").rows == [("Bernd",), ("Greta",)]


def test_broken_foreign_keys_are_left_out(sqlite, connect):
    sqlite.execute("""
        CREATE TABLE a (id INTEGER PRIMARY KEY);
        CREATE TABLE b (w REFERENCES nowhere (id), x REFERENCES a (nothing_here), y REFERENCES A, z REFERENCES b);
    """)
    assert keys(connect(sqlite).schema) == {"b(y) -> a(id)"}


def test_sqlite_hides_its_own_tables(sqlite, connect):
    sqlite.execute("CREATE TABLE a (id INTEGER PRIMARY KEY AUTOINCREMENT); CREATE VIRTUAL TABLE notes USING fts5(body)")
    schema = connect(sqlite).schema
    assert names(schema) == {"a", "notes"}
    assert [column.name for column in schema.table("notes").columns] == ["body"]


@pytest.mark.parametrize("store", [Postgres, DuckDB], indirect=True)
def test_named_schemas_and_comments(store, connect):
    store.execute("""
        CREATE SCHEMA sales; CREATE SCHEMA hr;
        CREATE TABLE sales.person (id INT PRIMARY KEY); CREATE TABLE hr.person (id INT PRIMARY KEY);
        CREATE TABLE sales.deal (buyer INT REFERENCES sales.person (id)); CREATE TABLE plain (x INT);
        COMMENT ON TABLE plain IS 'A table'; COMMENT ON COLUMN plain.x IS 'A column';
        INSERT INTO hr.person VALUES (7);
    """)
    database = connect(store, infer_keys=False)
    assert names(database.schema) == {"sales.person", "hr.person", "sales.deal", "plain"}
    assert keys(database.schema) == {"sales.deal(buyer) -> sales.person(id)"}
    plain = database.schema.table("plain")
    assert (plain.comment, plain.column("x").comment) == ("A table", "A column")
    assert database.run("select hr.person.id").rows == [(7,)]
    with pytest.raises(semql.UnknownNameError, match="fits several tables"):
        database.run("select person.id")
    assert connect(store, schemas=["HR"]).run("select person.id").rows == [(7,)]
    with pytest.raises(semql.SourceError, match="no schema sale .*Did you mean sales"):
        connect(store, schemas=["sale"])


def test_mariadb_reads_comments_and_only_the_urls_database(mariadb, connect):
    mariadb.execute("CREATE TABLE t (x INT COMMENT 'A column') COMMENT 'A table'; INSERT INTO t VALUES (1)")
    (table,) = connect(mariadb).schema.tables
    assert (table.full_name, table.comment, table.column("x").comment) == ("t", "A table", "A column")
    picked = connect(mariadb.source_with(database="information_schema"), schemas=[mariadb.name])
    assert names(picked.schema) == {f"{mariadb.name}.t"}
    assert picked.run("select t.x").rows == [(1,)]


def test_partitions_appear_as_their_parent(postgres, connect):
    postgres.execute("""
        CREATE TABLE site (id INT PRIMARY KEY);
        CREATE TABLE reading (id INT PRIMARY KEY, at INT REFERENCES site) PARTITION BY RANGE (id);
        CREATE TABLE reading_low PARTITION OF reading FOR VALUES FROM (0) TO (10);
        CREATE TABLE reading_high PARTITION OF reading DEFAULT;
        CREATE TABLE alarm (about INT REFERENCES reading);
    """)
    schema = connect(postgres).schema
    assert names(schema) == {"site", "reading", "alarm"}
    assert keys(schema) == {"reading(at) -> site(id)", "alarm(about) -> reading(id)"}


def test_what_the_user_may_not_read_is_left_out(server, connect):
    identified = "LOGIN PASSWORD" if server.dialect == "postgres" else "IDENTIFIED BY"
    server.execute(f"""{SHOP}
        CREATE TABLE salary (amount INT);
        CREATE USER {server.name} {identified} 'p@ss/word';
        GRANT SELECT ON orders TO {server.name};
        GRANT SELECT (id, name) ON customer TO {server.name};
    """)
    database = connect(server.source_with(username=server.name, password="p@ss/word"))
    assert names(database.schema) == {"customer", "orders"}
    assert database.run("select customer.* filter orders.total = 70").rows == [(2, "Bernd")]


def test_postgres_types_that_python_cannot_hold_fail_no_query(postgres, connect):
    postgres.execute("""
        CREATE TYPE mood AS ENUM ('Cheerful');
        CREATE TABLE t (until DATE, at TIMESTAMPTZ, mood mood, tags TEXT[], extra JSONB, id UUID);
        INSERT INTO t VALUES ('infinity', '-infinity', 'Cheerful', '{a}', '{"a": 1}', gen_random_uuid());
        INSERT INTO t (until) VALUES ('2021-03-03');
    """)
    database = connect(postgres)
    assert database.run_sql("select until, at from t").rows == [
        ("infinity", "-infinity"),
        (datetime.date(2021, 3, 3), None),
    ]
    assert [match.value for match in database.values.search("who is cheerful")] == ["Cheerful"]


def test_text_that_is_not_utf8_fails_no_query(sqlite, connect):
    sqlite.execute("CREATE TABLE t (name TEXT); INSERT INTO t VALUES (CAST(x'4be96e' AS TEXT))")
    assert connect(sqlite).run_sql("select name from t").rows == [("K\ufffdn",)]


@pytest.mark.parametrize("name", ["a b#c?d%20.db", "me@host:1.db", "données"])
def test_any_file_name_opens(sqlite, name):
    path = sqlite.execute(SHOP).path.rename(sqlite.path.with_name(name))
    assert names(semql.Schema.load(path)) == {"customer", "orders"}


def test_file_urls_open(sqlite, duckdb):
    for scheme, store in (("sqlite", sqlite), ("duckdb", duckdb)):
        assert semql.Schema.load(f"{scheme}:///{store.execute(SHOP).path}").dialect == scheme


def test_a_url_needs_no_driver_name(server):
    scheme = {"postgres": "postgres", "mysql": "mariadb"}[server.dialect]
    assert names(semql.Schema.load(server.execute(SHOP).source_with(drivername=scheme))) == {"customer", "orders"}


def test_a_missing_driver_names_its_extra(duckdb, monkeypatch):
    duckdb.execute(SHOP)
    monkeypatch.setitem(sys.modules, "duckdb", None)
    with pytest.raises(semql.SourceError, match="`duckdb` extra"):
        semql.Database(duckdb.source)


def test_threads_share_a_database(store, connect):
    database = connect(store.execute(SHOP))
    with ThreadPoolExecutor(3) as pool:
        found = pool.map(lambda n: database.run(f"select customer.id filter customer.id = {n}").rows, [1, 2, 3, 4] * 2)
        assert list(found) == [[(n,)] for n in [1, 2, 3, 4] * 2]


def test_a_closed_database_says_so(store):
    with semql.Database(store.execute(SHOP).source) as database:
        pass
    with pytest.raises(semql.ExecutionError, match="has been closed"):
        database.run_sql("select 1")


def test_a_spider_entry():
    entry = {
        "table_names_original": ["Line", "Refund"],
        "table_names": ["order line", "refund"],
        "column_names_original": [[-1, "*"], [0, "a"], [0, "b"], [1, "x"], [1, "y"]],
        "column_names": [[-1, "*"], [0, "order"], [0, "place"], [1, "x"], [1, "y"]],
        "column_types": ["text", "number", "time", "number", "time"],
        "primary_keys": [[1, 2]],
        "foreign_keys": [[3, 1], [4, 2]],
    }
    schema = semql.Schema.from_spider(entry)
    assert keys(schema) == {"Refund(x, y) -> Line(a, b)"}
    assert [(c.readable, c.kind) for c in schema.table("line").columns] == [("order", "number"), ("place", "datetime")]
    with pytest.raises(semql.SourceError, match="no entry of a Spider"):
        semql.Schema.from_spider({})


@pytest.mark.parametrize(
    ("kind", "declared"),
    [
        ("text", ["NVARCHAR(40)", "character varying", "enum('int','date')", "BLOB SUB_TYPE TEXT"]),
        ("integer", ["BIGINT UNSIGNED", "serial", "year(4)", "tinyint(4)"]),
        ("boolean", ["BOOL", "tinyint(1)", "bit(1)"]),
        ("datetime", ["timestamp with time zone", "DATETIME"]),
        ("other", ["", "integer[]", "FLOAT[3]", "interval", "point", "linestring", "daterange", "STRUCT(a INTEGER)"]),
    ],
)
def test_kinds_of_types(kind, declared):
    assert {kind_of(name) for name in declared} == {kind}


def test_words_of_names():
    assert name_words("ShipViaID2") == ["ship", "via", "id", "2"]
    assert name_words("HTTPStatus unit_price") == ["http", "status", "unit", "price"]
