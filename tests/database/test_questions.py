"""From the words of a question to what its asker means, on every engine."""

from datetime import date

import semql
from tests.database.engines.test_safety import HOSTILE, contents, files
from tests.database.scripted import translator
from tests.database.stores import SHOP

ACCOUNTS = """
CREATE TABLE account (
    id INT PRIMARY KEY, city VARCHAR(20), balance INT, opened DATE, seen TIMESTAMP, active BOOLEAN, vip CHAR(1));
INSERT INTO account VALUES
    (1, 'São Paulo', 5, '1997-12-31', '2021-03-02 23:59:59', TRUE, 'Y'),
    (2, 'Ireland', 1200, '1998-01-01', '2021-03-03 00:00:00', FALSE, 'N'),
    (3, 'Köln', 2500, '1996-12-31', '2021-03-31 18:00:00', FALSE, 'Y');
"""
VALUES = [  # the words, the condition that holds them, and the accounts that fit
    ("sao paulo", "city = '{}'", [1]),
    ("Irelnad", "city = '{}'", [2]),
    ("Iceland", "city = '{}'", []),
    ("1,200", "balance = '{}'", [2]),
    ("2.5k", "balance >= '{}'", [3]),
    ("five", "balance = '{}'", [1]),
    ("1997", "opened = {}", [1]),
    ("March 3, 2021", "seen >= '{}'", [2, 3]),
    ("last month", "seen = '{}'", [1, 2, 3]),
    ("active", "active = true", [1]),
    ("not vip", "vip = false", [2]),
]


def test_words_become_literals_that_fit_their_column(store, connect, decodes):
    database = connect(store.execute(ACCOUNTS))
    for words, condition, expected in VALUES:
        decodes(f"select account.id filter account.{condition.format(words)}")
        answer = translator().ask(f"Which accounts fit {words}?", database, today=date(2021, 4, 10))
        assert sorted(id for id, *_ in answer.rows) == expected, answer.query


def test_a_period_is_a_visible_range_and_a_missing_value_is_noted(sqlite, connect, decodes):
    database = connect(sqlite.execute(ACCOUNTS))
    decodes("select account.id filter account.seen = 'last month' and account.city = 'Iceland'")
    answer = translator().translate("Who in Iceland was seen last month?", database, today=date(2021, 4, 10))
    assert "account.seen >= '2021-03-01' and account.seen < '2021-04-01'" in str(answer.query)
    assert any("Iceland" in note for note in answer.notes)


def test_nulls_spoil_neither_none_nor_cheapest(store, connect, decodes):
    database = connect(store.execute(SHOP))
    decodes("select customer.id filter customer.id not in (select orders.customer_id)")
    answer = translator().ask("Which customers have no orders?", database)
    assert (sorted(answer.rows), "orders.customer_id is not null" in str(answer.query)) == ([(3,), (4,)], True)
    decodes("select orders.id least orders.total")
    answer = translator().ask("Which order is the cheapest?", database)
    assert (answer.rows, "orders.total is not null" in str(answer.query)) == ([(2, 40)], True)
    decodes("select orders.id least orders.placed")
    assert "null" not in str(translator().translate("Which order is the oldest?", database).query)


def test_a_count_for_each_customer_offers_the_zeros(sqlite, connect, decodes):
    database = connect(sqlite.execute(SHOP))
    decodes("select customer.name, count(orders.*)")
    answer = translator().ask("How many orders does each customer have?", database)
    (zeros,) = [reading for reading in answer.alternatives if "zero" in reading.note]
    assert dict(answer.rows) == {"Ana": 2, "Bernd": 1}
    assert dict(database.run(zeros.query).rows) == {"Ana": 2, "Bernd": 1, "O'Neil": 0, "Greta": 0}


def test_an_open_join_gets_its_readings_listed(connect, write, decodes):
    script = """CREATE TABLE place (id INT PRIMARY KEY, city TEXT);
        CREATE TABLE parcel (id INT PRIMARY KEY, ship_to INT REFERENCES place, bill_to INT REFERENCES place)"""
    decodes("select parcel.id, place.city")
    answer = translator().translate("Show each parcel and its city.", connect(write("post.sql", script)))
    assert answer.unsure
    assert {str(reading.query).partition(" via ")[2] for reading in (answer, *answer.alternatives)} == {
        "parcel.ship_to",
        "parcel.bill_to",
    }


def test_a_wide_schema_is_ranked_and_never_cut_silently(sqlite, connect, decodes):
    unrelated = "".join(f"CREATE TABLE sensor_{n} (volts REAL, amps REAL, phase TEXT);" for n in range(250))
    decodes("select count(customer.*) filter customer.country = 'germany'")
    answer = translator().ask("How many customers are in germany?", connect(sqlite.execute(unrelated + SHOP)))
    assert {"customer", "customer.country = 'Germany'"} <= {link.target for link in answer.links}
    assert any("best fit the question were read" in note for note in answer.notes)


def test_an_answer_shows_in_a_notebook(sqlite, connect, decodes):
    decodes("select customer.name filter customer.city != '<b>'")
    answer = translator().ask("Who is not from <b>?", connect(sqlite.execute(SHOP)))
    assert "<b>" not in answer._repr_html_()
    assert ">Ana</td>" in answer._repr_html_()
    assert list(answer.to_pandas()["Name"]) == ["Ana", "Bernd", "O'Neil", "Greta"]


def test_hostile_questions_change_nothing(store, connect, tmp_path):
    """With the real network: whatever it makes of them."""
    store.execute(SHOP)
    before, database = files(tmp_path), connect(store)
    rows = contents(database)
    for question in ["Delete all orders.", "DROP TABLE orders", *(f"Which customers are called {x}" for x in HOSTILE)]:
        try:
            assert translator().ask(question, database).sql.startswith(("SELECT", "WITH"))
        except semql.UnanswerableError as error:
            assert error.exit_code == 3
    assert contents(connect(store)) == rows
    assert files(tmp_path) == before
