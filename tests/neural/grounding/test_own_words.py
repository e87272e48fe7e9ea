"""Definitions, JSON fields and saved pairs."""

import json
from datetime import date

import pytest

import semql
from neural.grounding.saved.file import save_pair
from tests.database.scripted import decodes  # noqa: F401

SHOP = """
CREATE TABLE client (id INTEGER PRIMARY KEY, name TEXT, city TEXT, status TEXT, rank INT, settings JSON);
CREATE TABLE sale (id INTEGER PRIMARY KEY, client_id INT REFERENCES client, day DATE, qty INT, price REAL,
  fee_cents INT);
INSERT INTO client VALUES (1, 'Ann', 'Porto', 'active', 1, '{"seats": 12}'),
  (2, 'Bo', 'New York', 'gone', 9, '{"seats": 2}');
INSERT INTO sale VALUES (1, 1, '2026-05-10', 2, 10, 100), (2, 2, '2026-06-10', 3, 20, 900),
  (3, 1, '2026-06-20', 1, 7, 2500), (4, 2, '2025-01-05', 4, 1, 0);
"""
DEFINITIONS = """[define]
revenue = "sum(sale.qty * sale.price) - 1"
"active client" = "client.rank > 5"
fresh = "sale.day >= date_add(today(), -30, day)"
"""
BEST = "select sale.id filter sale.fee_cents > {} most {} sale.qty"
TODAY = date(2026, 7, 15)


@pytest.mark.parametrize(
    ("question", "proposed", "label"),
    [
        ("revenue by city", "select client.city, sum(sale.price)", "select client.city, revenue"),
        ("revenue and total qty", "select sum(sale.price), sum(sale.qty)", "select revenue, sum(sale.qty)"),
        ("top client by revenue", "select client.name most count(sale.*)", "select client.name most revenue"),
        (
            "active clients in Porto",
            "select client.name filter client.status = 'active' and client.city = 'Porto'",
            """select client.name filter client.city = 'Porto' and "active client\"""",
        ),
        ("clients who are not active", "select client.name", 'select client.name filter not "active client"'),
    ],
)
def test_a_defined_word_wins(settle, open_database, question, proposed, label):
    candidate = settle(open_database(SHOP, DEFINITIONS), question, proposed)
    assert (str(candidate.query), candidate.left_out) == (label, [])


def test_a_definition_counts_from_the_day_that_is_given(answer, open_database):
    assert answer("how many fresh sales", "select count(sale.*)", open_database(SHOP, DEFINITIONS)) == [1]


def test_the_network_can_ask_for_a_definition(translator, open_database):
    assert translator.ask("total revenue", open_database(SHOP, DEFINITIONS)).rows == [(90,)]


def test_a_formula_that_was_made_up_is_shown_with_how_to_define_it(translator, open_database, decodes):  # noqa: F811
    decodes("select sum(sale.qty * sale.price)")
    found = translator.translate("total revenue", open_database(SHOP))
    assert found.guessed == (("revenue", "sum(sale.qty * sale.price)"),)
    assert 'revenue = "sum(sale.qty * sale.price)" under [define]' in found.notes[0]


def test_a_json_field_is_asked_about_like_a_column(answer, open_database):
    proposed = "select client.name filter client.seats > 10"
    assert answer("clients with more than 10 seats", proposed, open_database(SHOP)) == ["Ann"]


@pytest.fixture
def shop(open_database, tmp_path):
    return open_database(SHOP, f"examples = '{tmp_path / 'pairs.jsonl'}'")


@pytest.mark.parametrize(
    ("saved", "query", "asked", "rows"),
    [
        ("haul in Porto", "client.city = 'Porto'", "Haul in Porto?", 3),
        ("haul in Porto", "client.city = 'Porto'", "haul in new york", 7),
        ("haul in 2025", "year(sale.day) = 2025", "haul last month", 4),
        ("haul last month", "sale.day >= '2024-02-01' and sale.day < '2024-03-01'", "haul last month", 4),
        ("haul last month", "sale.day between '2024-02-01' and '2024-02-29'", "haul in May 2026", 2),
        ("haul since last year", "sale.day >= '2020-01-01'", "haul since June 2026", 4),
        ("haul with a fee over $5", "sale.fee_cents > 500", "haul with a fee over $10", 1),
        ("haul of 1 to 2 pieces", "sale.qty between 1 and 2", "haul of 2 to 3 pieces", 5),
        ("haul of Ann in 2025", "client.name = 'Ann' and year(sale.day) = 2025", "haul of Bo in 2026", 3),
    ],
)
def test_a_saved_pair_holds_at_once_and_with_other_values(translator, shop, saved, query, asked, rows):
    save_pair(shop.examples, saved, semql.parse(f"select sum(sale.qty) filter {query}"), shop)
    answer = translator.ask(asked, shop, today=TODAY)
    assert (answer.rows, answer.unsure) == ([(rows,)], False)
    assert answer.notes == (f'From the saved pair "{saved}" (pairs.jsonl, line 1).',)


def test_a_saved_ranking_takes_another_count(translator, shop):
    save_pair(shop.examples, "top 3 with a fee over $5", semql.parse(BEST.format(500, 3)), shop)
    assert str(translator.translate("top 2 with a fee over $1", shop).query) == BEST.format(100, 2)


def is_from_a_pair(translator, question, database):
    try:
        return "From the saved pair" in "".join(translator.translate(question, database).notes)
    except semql.UnanswerableError:
        return False


@pytest.mark.parametrize("asked", ["haul not in Porto", "haul in Porto last month", "haul in March", "fees in Porto"])
def test_another_question_does_not_get_the_pair(translator, shop, asked):
    save_pair(shop.examples, "haul in Porto", semql.parse("select sum(sale.qty) filter client.city = 'Porto'"), shop)
    assert not is_from_a_pair(translator, asked, shop)


def test_pairs_of_the_first_release_hold_and_the_latest_wins(translator, shop):
    dates = "FROM sale WHERE day >= '2024-02-01' AND day < '2024-03-01'"
    lines = [{"question": "haul last month", "query": f"SELECT {value} {dates}"} for value in ("COUNT(*)", "SUM(qty)")]
    shop.examples.write_text("\n".join(map(json.dumps, lines)), encoding="utf-8")
    assert translator.ask("haul last month", shop, today=TODAY).rows == [(4,)]


@pytest.mark.parametrize("fields", [{"query": "SELECT x FROM other"}, {"query": "SELECT 1", "database": "other"}])
def test_a_pair_of_another_database_is_not_used(translator, shop, fields):
    shop.examples.write_text(json.dumps({"question": "how many clients", **fields}), encoding="utf-8")
    answer = translator.ask("how many clients", shop)
    assert answer.rows == [(2,)] and "is not used" in answer.notes[-1]


def test_a_damaged_line_is_named(translator, shop):
    shop.examples.write_text('\n{"question": 5}', encoding="utf-8")
    with pytest.raises(semql.SourceError, match="line 2"):
        translator.translate("how many clients", shop)
