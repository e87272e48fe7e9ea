"""The text of the SQL: nothing needless, and each dialect's own spelling."""

import subprocess
import sys

import pytest
import sqlglot

import semql
from semql.compiler import explain_joins
from semql.compiler.dialects.translated import Translated
from semql.schema import Column, ForeignKey, Schema, Table
from tests.compiler.engines import DuckDB, plain
from tests.compiler.test_functions import ROW, VALUES
from tests.compiler.test_rows import CASES

CLUSTERS = ["spark", "trino", "bigquery", "snowflake"]
SQLITE = {
    "select pet.*": "SELECT * FROM pet",
    "select pet.* via owner": "SELECT pet.* FROM pet JOIN owner ON pet.owner_id = owner.id",
    "select pet.species most count(pet.*)": "SELECT species FROM pet GROUP BY species ORDER BY COUNT(*) DESC LIMIT 1",
    "select owner.name, owner.city, count(pet.*)": (
        "SELECT owner.name, owner.city, COUNT(*) FROM owner JOIN pet ON pet.owner_id = owner.id GROUP BY owner.id"
    ),
    "select any(pet.name), max(pet.weight)": "SELECT name, MAX(weight) FROM pet",
    "select sum(visit.fee) as n order n per visit.vet_id": "SELECT SUM(fee) AS n FROM visit GROUP BY vet_id ORDER BY n",
    "select (1 + 2) * 3 - (4 - 5) + (6 * 7)": "SELECT (1 + 2) * 3 - (4 - 5) + 6 * 7",
    "select pet.weight / 2, pet.id / 2": "SELECT weight / 2, CAST(id AS REAL) / 2 FROM pet",
    "select date(date_add(now(), -7, day))": "SELECT DATE('now', '-7 days')",
    "select pet.id filter pet.id in (select pet.id)": "SELECT id FROM pet WHERE id IN (SELECT id FROM pet)",
    "select (select max(pet.id) filter pet.name = outer.pet.name)": (
        "SELECT (SELECT MAX(pet_2.id) FROM pet AS pet_2 WHERE pet_2.name = pet.name) FROM pet"
    ),
    "select pet.owner_id->name": "SELECT owner.name FROM pet LEFT JOIN owner ON pet.owner_id = owner.id",
    "select pet.id offset 2": "SELECT id FROM pet LIMIT -1 OFFSET 2",
}


@pytest.mark.parametrize("query", SQLITE)
def test_sqlite(schema, query):
    assert semql.to_sql(query, schema) == semql.to_sql(semql.parse(query), schema, "SQLite") == SQLITE[query]


def test_pretty_leaves_the_lines_of_a_string_alone(schema):
    sql = semql.to_sql("select pet.id filter pet.id in (select vet.id filter vet.name = 'a\nb')", schema, pretty=True)
    assert sql == "SELECT id\nFROM pet\nWHERE id IN (\n  SELECT id\n  FROM vet\n  WHERE name = 'a\nb'\n)"


def test_the_schema_names_the_dialect_and_tables_keep_their_namespace():
    old = Table("item", (Column("id", "integer"),), ("id",), namespace="Old")
    new = Table("item", (Column("id", "integer"), Column("was", "integer")), ("id",))
    schema = Schema([old, new], [ForeignKey(new, ("was",), old, ("id",))], "postgres", "public")
    assert semql.to_sql("select public.item.id, old.item.id", schema) == (
        'SELECT item.id, item_2.id FROM item JOIN "Old".item AS item_2 ON item.was = item_2.id'
    )


def test_a_star_does_not_show_hidden_columns():
    schema = Schema([Table("person", (Column("id"), Column("name")), has_hidden=True)])
    assert semql.to_sql("select person.*", schema) == "SELECT id, name FROM person"


@pytest.mark.parametrize("dialect", CLUSTERS)
def test_other_dialects_give_sql_that_sqlglot_reads_back(schema, dialect):
    for query in [*CASES, *(f"select {value} {ROW}" for value in VALUES)]:
        if "like '%\\" not in query and not (dialect in ("spark", "databricks") and "outer.outer" in query):
            sql = semql.to_sql(query, schema, dialect)
            assert isinstance(sqlglot.parse_one(sql, dialect), sqlglot.exp.Query)


@pytest.mark.parametrize(
    ("dialect", "sql"),
    [
        ("spark", "SELECT `MixedCase`, TIMESTAMPADD(HOUR, -3, "),
        ("trino", "SELECT \"MixedCase\", DATE_ADD('HOUR', -3, "),
        ("bigquery", "SELECT `MixedCase`, DATE_ADD("),
        ("snowflake", 'SELECT "MixedCase", DATEADD(HOUR, -3, '),
    ],
)
def test_other_dialects_have_their_own_quotes_and_functions(schema, dialect, sql):
    assert semql.to_sql("select order.mixedcase, date_add(now(), -3, hour)", schema, dialect).startswith(sql)


def test_what_sqlglot_is_given_to_translate_has_the_right_values(clinic_data, monkeypatch):
    monkeypatch.setattr(semql.compiler, "find_dialect", Translated)
    engine = DuckDB()
    engine.load(*clinic_data)
    for value, expected in VALUES.items():
        assert engine.run(f"select {value} {ROW}") == [(plain(expected),)], value
    engine.close()


def test_importing_the_compiler_loads_no_large_library():
    code = "import sys, semql.compiler; print({'lark', 'networkx', 'sqlalchemy', 'numpy'} & sys.modules.keys())"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "set()\n"


@pytest.mark.parametrize(
    ("query", "lines"),
    [
        ("select pet.name", []),
        (
            "select owner.name filter count(visit.*) = 0",
            [
                "Join pet(owner_id) -> owner(id): the best route between the query's tables passes through pet.",
                "Join visit(pet_id) -> pet(id): the best route between the query's tables passes through pet.",
                "Rows with no pet or visit are kept, because a count of zero can match.",
                "Each row of owner is its own group, so rows with the same name stay apart.",
            ],
        ),
        (
            "select 1 filter 1 in (select sum(owner.credit) filter pet.id > 1)",
            [
                "Join pet(owner_id) -> owner(id): the query names both tables.",
                "`sum` sees each row of owner once, although the join can repeat it.",
            ],
        ),
        (
            "select vet.mentor_id->name via referral.to_id, left join pet as p on p.name = vet.name",
            [
                "Join referral(to_id) -> vet(id): `via` names this key.",
                "Join p on p.name = vet.name: `via` states this left join.",
                "Join vet(mentor_id) -> vet(id): `->` follows this key, and keeps the rows that have no partner.",
            ],
        ),
        (
            "select count(owner.*) filter count(pet.*) > 1",
            [
                "The filter on an aggregate is tested for each row of owner.",
                "Join pet(owner_id) -> owner(id): the query names both tables.",
            ],
        ),
    ],
)
def test_explain_joins(schema, query, lines):
    assert explain_joins(query, schema) == lines


@pytest.mark.parametrize(
    ("table", "label"), [("warehouses", "warehouse_name"), ("movies", "movie_name"), ("people", "person_name")]
)
def test_a_label_is_known_whatever_the_plural_of_its_table(table, label):
    parent = Table(table, (Column("id"), Column(label)), ("id",))
    sale = Table("sale", (Column("owner"),))
    schema = Schema([parent, sale], [ForeignKey(sale, ("owner",), parent, ("id",))])
    assert semql.to_sql(f"select {table}.{label}, count(sale.*)", schema).endswith(f"GROUP BY {table}.id")


def test_a_unique_parent_column_repeats_no_rows():
    parent = Table("shop", (Column("code"), Column("city")), unique=(("code",),))
    sale = Table("sale", (Column("code"), Column("amount")))
    schema = Schema([parent, sale], [ForeignKey(sale, ("code",), parent, ("code",), inferred=True)])
    assert semql.to_sql("select shop.city, sum(sale.amount)", schema) == (
        "SELECT shop.city, SUM(sale.amount) FROM shop JOIN sale ON sale.code = shop.code GROUP BY shop.city"
    )
