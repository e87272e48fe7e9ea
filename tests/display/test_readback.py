"""`to_english` on examples of each form. `readings.txt` holds a query and, on the next line, its reading."""

from dataclasses import replace
from pathlib import Path

import pytest

import semql
from semql.compiler.ir.functions import FUNCTIONS
from semql.display.wording import words_of
from semql.schema import Column, Schema, Table

READINGS = [pair.split("\n")[:2] for pair in Path(__file__).with_name("readings.txt").read_text("utf-8").split("\n\n")]


@pytest.mark.parametrize(("query", "reading"), READINGS, ids=[query for query, _ in READINGS])
def test_readings(cafe, query, reading):
    assert semql.to_english(query, cafe.schema) == reading
    assert semql.to_english(semql.parse(query), cafe.schema) == reading


def test_every_function_has_its_own_words(cafe):
    def call(name):
        arguments = [{"unit": "day", "text": "'%Y'"}.get(kind, "orders.tip") for kind in FUNCTIONS[name].parameters]
        return f"select {name}({', '.join(arguments)})"

    assert len({semql.to_english(call(name), cafe.schema) for name in FUNCTIONS}) == len(FUNCTIONS)


def test_a_standing_filter_is_said_wherever_its_table_is_read(cafe):
    tables = {table: table for table in cafe.schema.tables}
    customer = cafe.schema.table("customer")
    tables[customer] = replace(customer, filter=semql.parse_condition("customer.is_test = false"))
    schema = cafe.schema.with_tables(tables)
    said = ' Only customers whose "is test" is false are ever read.'
    assert semql.to_english("select count(customer.*)", schema) == "Number of customers." + said
    assert semql.to_english("select orders.customer_id->name", schema).endswith(said)
    assert semql.to_english("select count(orders.*)", schema) == "Number of orders."


def test_names_that_have_the_same_words_stay_apart():
    columns = (Column("a_b"), Column("aB"), Column("name"))
    schema = Schema([Table("order", columns), Table("orders", columns), Table("order", columns, namespace="old")])
    queries = [f"select max({table}.{c.name})" for table in ("order", "orders", "old.order") for c in columns]
    assert len({semql.to_english(query, schema) for query in queries}) == len(queries)


def test_an_unknown_name_is_an_error_but_a_query_with_no_join_is_read(cafe):
    with pytest.raises(semql.UnknownNameError, match="Did you mean name"):
        semql.to_english("select customer.nmae", cafe.schema)
    apart = Schema(cafe.schema.tables)
    assert semql.to_english("select shop.city, product.category", apart) == "City and category."


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("UnitPrice", "unit price"),
        ("UNIT_PRICE", "unit price"),
        ("CustomerID", "customer ID"),
        ("Price incl. VAT (€)", "price incl. VAT (€)"),
        ("価格", "価格"),
        ("_", '"_"'),
    ],
)
def test_names_as_words(name, words):
    assert words_of(name) == words
