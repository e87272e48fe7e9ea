"""Definitions, declared values and the earlier query, as a question's words are linked to them."""

import pytest

import semql
from neural.linking.catalog import Catalog
from neural.linking.definitions import Role
from neural.linking.question import following, read_question
from neural.text.words import text_of
from tests.neural.conftest import make_database

SCRIPT = """
CREATE TABLE staff(id INTEGER PRIMARY KEY, name TEXT, boss_id INT REFERENCES staff(id));
CREATE TABLE bill(id INTEGER PRIMARY KEY, staff_id INT REFERENCES staff(id), state INT, amount REAL, tax REAL);
INSERT INTO staff VALUES (1, 'Ines', NULL), (2, 'Tom', 1);
INSERT INTO bill VALUES (1, 1, 2, 10, 1), (2, 2, 1, 20, 2);
"""
SETTINGS = """
[define]
revenue = "sum(bill.amount)"
"net revenue" = "revenue - sum(bill.tax)"
"big bill" = "bill.amount > 15"
gross = "bill.amount + bill.tax"

[tables.bill.columns]
state = { values = { 1 = "open", 2 = "written off" } }
"""


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bills")
    make_database(folder / "bills.sqlite", SCRIPT)
    (folder / "bills.semql.toml").write_text(SETTINGS)
    return semql.Database(folder / "bills.sqlite")


@pytest.fixture(scope="module")
def catalog(database):
    return Catalog(database.schema, database.values)


def test_the_longest_definition_wins_and_knows_what_it_reads(catalog):
    question = read_question("Net revenues and gross of big bills", catalog, None)
    assert [(d.name, d.role, [str(catalog.items[i]) for i in d.items]) for d in question.defined] == [
        ("net revenue", Role.TOTAL, ["bill.amount", "bill.tax"]),
        ("gross", Role.VALUE, ["bill.amount", "bill.tax"]),
        ("big bill", Role.CONDITION, ["bill.amount"]),
    ]


def test_a_label_is_a_mention_of_its_code(catalog):
    question = read_question("written-off bills", catalog, None)
    assert [(str(catalog.items[m.item]), m.value, tuple(m.span)) for m in question.cells] == [
        ("bill.state", "2", (0, 2))
    ]


def test_the_earlier_query_follows_in_words_that_refer_to_its_items(catalog, database):
    earlier = semql.parse("select staff.boss_id->name, revenue, count(bill.*) filter staff.name = 'Tom'")
    question = following(read_question("and Ines?", catalog, database.values), earlier, catalog, database.values)

    def said(span):
        return text_of(question.text, question.words, span)

    assert question.text == "and Ines? | boss id / name, revenue, count(bill) filter name = 'Tom'"
    assert question.asked == 3
    assert [(said(span), str(catalog.items[item])) for span, item in question.references] == [
        ("boss id", "staff.boss_id"),
        ("name", "staff.name"),
        ("bill", "bill"),
        ("name", "staff.name"),
    ]
    assert [said(found.span) for found in question.defined] == ["revenue"]
    assert [said(mention.span) for mention in question.cells] == ["Ines", "Tom"]


def test_a_value_that_looks_like_a_stand_in_stays_as_it_is(catalog):
    earlier = semql.parse("select staff.id filter staff.name = '_0_'")
    assert following(read_question("and?", catalog, None), earlier, catalog, None).text.endswith("name = '_0_'")
