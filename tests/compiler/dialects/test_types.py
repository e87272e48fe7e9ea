"""Columns of the types that only some engines have, or that each treats in its own way."""

from datetime import timedelta

import pytest

import semql
from semql.schema import Column, Table


def ids(*numbers):
    return [(number,) for number in numbers]


def test_a_float_of_four_bytes_equals_the_number_that_was_stored(store, check):
    declared = "FLOAT" if store.dialect == "mysql" else "REAL"
    store.execute(f"CREATE TABLE t (id INT PRIMARY KEY, price {declared}, exact DOUBLE PRECISION)")
    store.execute("INSERT INTO t VALUES (1, 19.99, 19.99), (2, 0.1, 0.1), (3, -4.7, -4.7), (4, NULL, NULL)")
    cases = {
        "select t.id filter t.price = 19.99 and t.exact = 19.99": ids(1),
        "select t.id filter -4.7 = t.price": ids(3),
        "select t.id filter t.price != 19.99": ids(2, 3),
        "select t.id filter t.price > 0.1": ids(1),
        "select t.id filter t.price >= 19.99": ids(1),
        "select t.id filter t.price between -4.7 and 0.1": ids(2, 3),
        "select t.id filter t.price in (19.99, 0.1, 5)": ids(1, 2),
        "select t.id filter t.price not in (19.99)": ids(2, 3),
        "select t.id filter coalesce(t.price, 0) = 0.1 or abs(t.price) = 4.7": ids(2, 3),
        "select count(nullif(t.price, 19.99))": ids(2),
        "select t.id filter max(t.price) = 19.99": ids(1),
        "with c as (select t.id, t.price) select c.id filter c.price = 19.99": ids(1),
    }
    check(store, cases)


def test_a_date_stands_for_its_midnight(store, check):
    declared = "DATETIME(3)" if store.dialect == "mysql" else "TIMESTAMP"
    store.execute(f"CREATE TABLE t (id INT PRIMARY KEY, placed {declared}, due DATE)")
    cells = ["30 23:59:59", "31", "31 00:00:00", "31T00:00:00", "31 00:00:00.000", "31 00:00:00.500", "31T09:00:00"]
    for number, cell in enumerate(cells):
        store.execute(f"INSERT INTO t VALUES ({number}, '2024-01-{cell}', '2024-01-31')")
    cases = {
        "select t.id filter t.placed > '2024-01-31'": ids(5, 6),
        "select t.id filter '2024-01-31' < t.placed": ids(5, 6),
        "select t.id filter t.placed >= '2024-01-31'": ids(1, 2, 3, 4, 5, 6),
        "select t.id filter t.placed = '2024-01-31'": ids(1, 2, 3, 4),
        "select t.id filter t.placed != '2024-01-31'": ids(0, 5, 6),
        "select t.id filter t.placed <= '2024-01-31'": ids(0, 1, 2, 3, 4),
        "select count(t.*) filter t.placed <= '9999-12-31'": ids(7),
        "select t.id filter t.placed between '2024-01-01' and '2024-01-31'": ids(0, 1, 2, 3, 4),
        "select t.id filter t.placed not between '2024-01-31' and '2024-01-31'": ids(0, 5, 6),
        "select t.id filter t.placed in ('2024-01-30', '2024-01-31')": ids(1, 2, 3, 4),
        "select t.id filter t.placed > t.due": ids(5, 6),
        "select t.id filter t.placed = date(t.placed)": ids(1, 2, 3, 4),
        "select t.id filter max(t.placed) > '2024-01-31'": ids(5, 6),
        "select count(t.*) filter t.due >= '2024-01-31 00:00:00'": ids(7),
        "select count(t.*) filter t.due >= '2024-01-31 12:00:00'": ids(0),
    }
    check(store, cases)


@pytest.mark.parametrize("operator", [">", "=", "<="])
def test_sqlite_still_finds_a_date_by_its_index(sqlite, connect, operator):
    database = connect(sqlite.execute("CREATE TABLE t (id INT, placed DATETIME); CREATE INDEX i ON t (placed)"))
    sql = semql.to_sql(f"select t.id filter t.placed {operator} '2024-01-31'", database.schema)
    assert "USING INDEX i" in database.run_sql(f"EXPLAIN QUERY PLAN {sql}").rows[0][-1]


def test_a_time_of_day_has_parts(store, check):
    store.execute("CREATE TABLE t (opens TIME, closes TIME); INSERT INTO t VALUES ('09:30:15', '21:30:15')")
    cases = {
        "select hour(t.opens), minute(t.opens), second(t.opens), hour(max(t.closes))": [(9, 30, 15, 21)],
        "select format_date(t.closes, '%H.%M'), days_between(t.opens, t.closes)": [("21.30", 0.5)],
        "select hour(date_add(t.opens, 45, minute)) filter t.opens < '10:00'": [(10,)],
    }
    check(store, cases)


@pytest.mark.parametrize("declared", ["JSON", "TEXT"])
def test_a_json_field_has_the_type_of_its_values(store, check, declared):
    store.execute(f"CREATE TABLE t (id INT PRIMARY KEY, settings {declared})").execute(
        """INSERT INTO t VALUES
        (1, '{"seats": 10, "rate": 0.5, "plan": "pro", "trial": false, "since": "2024-01-31", "a b": {"c": 7}}'),
        (2, '{"seats": 9, "rate": 2, "plan": "free", "trial": true, "since": "2023-05-01", "mixed": true}'),
        (3, '{"seats": null, "plan": null, "mixed": "x"}'), (4, NULL)"""
    )
    cases = {
        "select t.id filter t.settings->seats > 9": ids(1),
        "select t.id most t.settings->seats": ids(1),
        "select sum(t.settings->seats), avg(t.settings->rate), count(t.settings->plan)": [(19, 1.25, 2)],
        "select t.settings->plan, count(t.*)": [("pro", 1), ("free", 1), (None, 2)],
        "select t.id filter t.settings->plan like 'PR%' or t.settings->plan in ('free')": ids(1, 2),
        "select t.id filter t.settings->trial = true": ids(2),
        "select year(t.settings->since) filter t.settings->since > '2023-05-01'": [(2024,)],
        'select t.id filter t.settings->"a b"->c = 7': ids(1),
        "select t.settings->mixed filter t.id < 4": [(None,), ("true",), ("x",)],
    }
    database = check(store, cases)
    (row,) = database.run("select t.settings->seats, t.settings->plan filter t.id = 1").rows
    assert list(map(type, row)) == [int, str]


def test_rows_that_the_schema_has_not_seen_do_not_break_a_json_field(store, connect):
    store.execute("""CREATE TABLE t (settings TEXT); INSERT INTO t VALUES ('{"seats": 2}')""")
    with connect(store) as database:
        query = "select sum(t.settings->seats), count(t.* filter t.settings->seats > 2)"
        sql = semql.to_sql(query, database.schema)
    store.execute("""INSERT INTO t VALUES (''), ('none'), ('{"seats": 2.25}'), ('{"seats": "many"}')""")
    assert connect(store).run_sql(sql).rows == [(4.25, 1)]


def test_sql_that_names_a_renamed_column_fails(sqlite, connect):
    database = connect(sqlite.execute('CREATE TABLE t ("Unit Price" REAL); INSERT INTO t VALUES (2.5)'))
    queries = ['select t."Unit Price"', 'select count(t.*) filter t."Unit Price" > 1', 'select sum(t."Unit Price")']
    statements = [semql.to_sql(query, database.schema) for query in queries]
    sqlite.execute('ALTER TABLE t RENAME "Unit Price" TO price')
    for sql in statements:
        with pytest.raises(semql.ExecutionError, match="no such column"):
            database.run_sql(sql)


def test_money_is_compared_and_averaged_as_a_number(postgres, check):
    postgres.execute("CREATE TABLE t (id INT PRIMARY KEY, price MONEY, cost NUMERIC)")
    postgres.execute("INSERT INTO t VALUES (1, 19.99, 5), (2, 5, 5), (3, NULL, 1)")
    cases = {
        "select t.id filter t.price > 10 and t.price = 19.99 and t.price > t.cost and t.price > '$10'": ids(1),
        "select t.id filter t.price between 1 and 5.5 and t.price in (5, 6)": ids(2),
        "select t.id filter t.price > (select avg(t.price))": ids(1),
        "select t.id filter t.price = (select max(t.price))": ids(1),
        "select t.id filter sum(t.price) > 10": ids(1),
        "select avg(t.price), median(t.price), round(stddev(t.price)), sum(t.price) / 2": [
            (12.495, 12.495, 11, 12.495)
        ],
        "select t.price + 1, abs(-t.price), cast(t.price as integer), div(t.price, 2) filter t.id = 1": [
            (20.99, 19.99, 19, 9)
        ],
        "select coalesce(t.price, 0), case when t.id = 1 then t.price else 0 end": [(19.99, 19.99), (5, 0), (0, 0)],
        "select t.id, round(share(sum(t.price)))": [(1, 80), (2, 20), (3, None)],
        "with c as (select t.id, sum(t.price) as total) select avg(c.total) filter c.total > 1": [(12.495,)],
    }
    check(postgres, cases)


def test_intervals_are_compared_and_averaged(typed_store, check):
    typed_store.execute("CREATE TABLE t (id INT PRIMARY KEY, took INTERVAL)")
    typed_store.execute("INSERT INTO t VALUES (1, '1 hour'), (2, '3 hours')")
    two_hours = timedelta(hours=2)
    cases = {
        "select t.id filter t.took > '2 hours' and t.took > 0": ids(2),
        "select t.id filter t.took > (select avg(t.took))": ids(2),
        "select avg(t.took), median(t.took), sum(t.took) / count(t.*), max(t.took) - min(t.took)": [(two_hours,) * 4],
        "select hour(t.took), epoch(t.took) filter t.id = 2": [(3, 10800)],
        "select epoch(avg(t.took))": [(7200,)],
        "select t.id, t.took / (select sum(t.took))": [(1, 0.25), (2, 0.75)],
    }
    database = check(typed_store, cases)
    with pytest.raises(semql.CompileError, match="Write text such as '2 hours'"):
        database.run("select t.id filter t.took > 2")


def test_an_enum_is_text_that_keeps_its_own_order(typed_store, check):
    typed_store.execute("CREATE TYPE state AS ENUM ('New', 'Paid', 'Closed')")
    typed_store.execute("CREATE TABLE t (id INT PRIMARY KEY, state state, note TEXT)")
    typed_store.execute("INSERT INTO t VALUES (1, 'New', 'New'), (2, 'Paid', 'x'), (3, 'Closed', 'x'), (4, NULL, NULL)")
    cases = {
        "select t.id filter t.state like 'p%' and lower(t.state) = 'paid'": ids(2),
        "select t.id filter t.state = 'lost'": [],
        "select t.id filter t.state != 'lost'": ids(1, 2, 3),
        "select t.id filter t.state in ('lost', 'Paid')": ids(2),
        "select t.id filter t.state = t.note": ids(1),
        "select t.id filter t.state in (select t.note)": ids(1),
        "select t.id filter t.note in (select t.state)": ids(1),
        "select coalesce(t.state, 'none'), length(t.state) filter t.id > 2": [("Closed", 6), ("none", None)],
        "select group_concat(t.state), upper(max(t.state)) filter t.id = 2": [("Paid", "PAID")],
        "select t.id most t.state": ids(3),
        "with c as (select t.state) select c.state filter c.state like 'n%'": [("New",)],
    }
    if typed_store.dialect == "postgres":
        cases["select t.id filter t.state > 'Paid'"] = ids(3)
    check(typed_store, cases)


def test_rows_with_types_that_have_no_equality_are_grouped(postgres, connect):
    postgres.execute("CREATE TABLE a (id INT PRIMARY KEY, doc JSON, spot POINT, docs JSON[])")
    postgres.execute("CREATE TABLE b (a_id INT REFERENCES a); CREATE TABLE c (a_id INT REFERENCES a)")
    postgres.execute("""INSERT INTO a VALUES (1, '{"k": 1}', '(1,2)', '{1}'); INSERT INTO b VALUES (1), (1)""")
    postgres.execute("INSERT INTO c VALUES (1)")
    database, row = connect(postgres), (1, {"k": 1}, "(1,2)", [1])
    result = database.run("select a.*, count(b.*)")
    assert (result.columns[:4], result.rows) == (["id", "doc", "spot", "docs"], [(*row, 2)])
    assert database.run("select a.*, count(b.*), count(c.*)").rows == [(*row, 2, 1)]
    assert database.run("select distinct a.* via b").rows == database.run("select a.* union select a.*").rows == [row]
    assert database.run("select count(distinct a.doc), any(a.doc)").rows == [(1, {"k": 1})]
    assert semql.to_sql("select a.*", database.schema) == "SELECT * FROM a"


def test_an_infinite_date_has_no_year(postgres, check):
    postgres.execute("CREATE TABLE t (d DATE, m TIMESTAMP); INSERT INTO t VALUES ('infinity', '-infinity')")
    values = "year(t.d), month(t.d), second(t.m), epoch(t.m), julian_day(t.d), days_between(t.d, today())"
    check(postgres, {f"select {values}, year_quarter(t.d)": [(None,) * 7]})


def test_unsigned_integers_can_give_a_negative_result(mariadb, connect):
    mariadb.execute("CREATE TABLE t (a INT UNSIGNED, b BIGINT UNSIGNED, y YEAR, d DATE)")
    mariadb.execute("INSERT INTO t VALUES (3, 18446744073709551615, 2020, '2020-01-01')")
    database = connect(mariadb)
    cases = {
        "t.a - 5, t.a * -1, t.a + -4, div(t.a, -1), coalesce(t.a, 0) - 4": (-2, -3, -1, -3, -1),
        "t.a - t.b, t.y - 2021, year(t.d) - 2021": (3 - 18446744073709551615, -1, -1),
        "min(t.a) - max(t.y), sum(t.a) - 4": (-2017, -1),
        "rank() over (order t.a) - 2": (-1,),
    }
    assert {values: database.run(f"select {values}").rows[0] for values in cases} == cases
    assert database.run("with c as (select t.a) select c.a - 4").rows == [(-1,)]


def test_spark_reads_floats_json_and_text_as_they_are(engine):
    if engine.dialect != "spark":
        pytest.skip("the other engines have tests of their own")
    fields = (("seats", "integer"), ("a b", "text"), ("trial", "boolean"))
    columns = Column("price", "real", declared_type="FLOAT"), Column("settings", "text", json_fields=fields)
    engine.schema = semql.Schema([Table("t", columns)])
    document = '{"seats": 10, "a b": "pro", "trial": true}'
    engine.execute(f"CREATE OR REPLACE TEMPORARY VIEW t AS SELECT FLOAT(19.99) AS price, '{document}' AS settings")
    query = 'select t.settings->seats, t.settings->"a b" filter t.price = 19.99 and t.settings->trial = true'
    assert engine.run(query) == [(10, "pro")]
    query = "select '${system:user.name}', format_date('2024-01-31', '%Y''%m [o''clock]')"
    assert engine.run(query) == [("${system:user.name}", "2024'01 [o'clock]")]
