"""The equivalents that are written where an engine, or an older version of it, lacks a construct."""

import sqlite3

import pytest

import semql
from tests.compiler.engines import DuckDB, SQLite, unordered

OUTER_JOINS = [
    "select owner.name, pet.name via {} join pet on pet.owner_id = owner.id",
    "select owner.*, pet.* via {} join pet on pet.owner_id = owner.id and pet.weight > 5",
    "select count(owner.*), count(pet.*), count(*) via {} join pet on pet.owner_id = owner.id",
    "select owner.city, sum(payment.amount), count(payment.*) via {} join payment on payment.owner_id = owner.id",
    "select owner.id, pet.id filter owner.id is null or pet.id is null via {} join pet on pet.owner_id = owner.id",
    "select pet.name, visit.fee, vet.name via {} join vet on vet.id = visit.vet_id and visit.fee < 50",
    "select pet.owner_id->name, vet.mentor_id->name via {} join vet on vet.id = pet.id + 1",
    "select owner.id, v.fee via {0} join pet on pet.owner_id = owner.id, {0} join visit as v on v.pet_id = pet.id",
    "select (select max(visit.fee) filter visit.pet_id = outer.pet.id) via owner, {} join pet on pet.id = owner.id + 1",
    "select count(*) via owner, {} join vet on 1 = 0",
]
SET_OPERATIONS = {
    "select owner.city intersect select owner.city filter owner.id > 2": [(None,), ("Cork",)],
    "select owner.city except select owner.city filter owner.id = 2": [(None,), ("Cork",)],
    "select owner.city except select owner.city filter owner.id > 1": [],
    "select owner.name, owner.name except select owner.name, owner.name filter owner.id > 2": [("Ana", "Ana")],
    "select pet.id union select 9 intersect select payment.amount except select 1": [(5,)],
    "select pet.name filter pet.id in (select visit.pet_id except select dose.pet_id)": [("Stray",), ("Tom",)],
    "select (select pet.id most 2 pet.weight intersect select vet.id filter vet.id > 1)": [(3,)],
    "with c as (select pet.id as side except select vet.id) select sum(c.side)": [(15,)],
}


@pytest.fixture(scope="module")
def native(clinic_data):
    reference = DuckDB()
    reference.load(*clinic_data)
    yield reference
    reference.close()


@pytest.mark.parametrize("kind", ["right", "full"])
def test_outer_joins_give_the_rows_of_an_engine_that_has_them(clinic, native, kind, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 38, 5))
    for query in (template.format(kind) for template in OUTER_JOINS):
        assert unordered(clinic.run(query)) == unordered(native.run(query)), query
        assert f"{kind.upper()} JOIN" not in semql.to_sql(query, clinic.schema, SQLite.dialect)


@pytest.mark.parametrize(("least", "rows"), [(2, [(7, 30.5)]), (6, [])])
def test_an_old_sqlite_tests_one_group_without_having(clinic, monkeypatch, least, rows):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 38, 5))
    query = f"select 7, max(pet.weight) filter count(pet.*) > {least} per ()"
    assert clinic.run(query) == rows
    assert "HAVING" not in semql.to_sql(query, clinic.schema, SQLite.dialect)


def test_a_newer_sqlite_gets_its_own_full_join(schema, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 39, 0))
    assert "FULL JOIN" in semql.to_sql(OUTER_JOINS[0].format("full"), schema)


@pytest.mark.parametrize("query", SET_OPERATIONS)
def test_intersect_and_except_need_no_new_mysql(clinic, query):
    assert unordered(clinic.run(query)) == SET_OPERATIONS[query]
    assert {"INTERSECT", "EXCEPT"}.isdisjoint(semql.to_sql(query, clinic.schema, "mysql").split())


def test_an_old_mysql_is_refused_by_name_where_there_is_no_equivalent(mariadb, connect, monkeypatch):
    database = connect(mariadb.execute("CREATE TABLE t (id INT)"))
    monkeypatch.setattr("pymysql.Connection.get_server_info", lambda _: "8.0.30-log")
    with pytest.raises(semql.ExecutionError, match="MySQL 8.0.30-log has no INTERSECT"):
        database.run("select t.id filter exists (select outer.t.id intersect select 1)")


def test_spark_is_refused_a_row_that_lies_two_queries_out(schema):
    query = "select pet.id filter exists (select vet.id filter exists (select owner.id filter owner.id = {}))"
    assert "owner.id = vet.id" in semql.to_sql(query.format("outer.vet.id"), schema, "spark")
    with pytest.raises(semql.UnsupportedError, match="Spark has no exact form of `outer.outer`"):
        semql.to_sql(query.format("outer.outer.pet.id"), schema, "spark")
