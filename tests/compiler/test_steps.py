"""The forms of several steps on each engine, where the evaluator does not reach. The rows were worked out by hand."""

import re
from pathlib import Path

import pytest

import semql
from semql.compiler import decisions, explain_joins, joined_keys
from tests.compiler.engines import SQLite, read_script, unordered

SCHEMA, ROWS = read_script(Path(__file__).with_name("garden.sql"))
TIPS = "sum(basket.tip)"
TWO_FACTS = "select dim_date.year, plant.kind, sum(grown.qty), sum(lost.qty)"
MONTH = "year_month(basket.paid)"


def along(function, *keys, value=TIPS):
    return f"select {', '.join(keys)}, {function}({value} along {', '.join(keys)})"


CASES = {
    # Statistics
    "select percentile(basket.tip, 0.9), percentile(basket.tip, 0), percentile(basket.tip, 1)": [(44.8, 1, 64)],
    "select plant.kind, stddev(plant.price)": [(None, None), ("flower", 0), ("leaf", 1.414214)],
    "select round(stddev(plant.price + 1000000000), 4) filter plant.kind = 'leaf'": [(1.4142,)],
    "select median(distinct plant.price), median(plant.price), count(plant.*)": [(3, 4, 5)],
    "select median(plant.price), stddev(plant.price) filter plant.id > 9": [(None, None)],
    "select median(basket.paid) filter basket.id > 3": [("2025-02-03",)],
    "select plant.kind filter median(plant.price) > 2 most percentile(plant.price, 0.25)": [("flower",)],
    # Own filters
    "select count(basket.* filter basket.tip = 32 or buyers.is_test = 1)": [(3,)],
    "select count(buyers.* filter basket.paid is null), count(buyers.*)": [(1, 4)],
    "select sum(basket.tip filter item.qty > basket.tip), count(*)": [(3, 7)],
    "select count(*), sum(basket.tip filter town.name = 'Sligo') via basket.to_id": [(7, 101)],
    "select (sum(item.qty) / count(basket.*) filter basket.tip < 3)": [(5,)],
    "select plant.name filter count(item.* filter item.qty > 3) = 0": [("Fern",), ("Iris",)],
    # `per`
    "select avg(sum(basket.tip per buyers.buyer_name))": [(31.666667,)],
    "select plant.name filter plant.price > avg(plant.price per ())": [("Rose",), ("Iris",)],
    "select max(avg(sum(item.qty per item.basket_id) per basket.buyer_id))": [(7,)],
    "select count(distinct item.basket_id) filter count(item.* per item.basket_id) > 1": [(2,)],
    "select plant.kind, max(sum(item.qty per dim_date.year))": [(None, 7), ("flower", 6), ("leaf", 5)],
    "select buyers.id, count(basket.* per buyers.id) filter plant.kind = 'flower'": [(1, 2), (2, 1), (3, 0), (4, 0)],
    "select count(plant.*), max(avg(plant.price per ()) per ())": [(5, 5)],
    # Shares
    "select basket.from_id, round(share(sum(basket.tip))) via basket.buyer_id": [(1, 12), (2, 88)],
    "select town.name, round(share(sum(basket.tip))) via basket.to_id": [("Ennis", 14), ("Sligo", 80)],
    f"select basket.from_id, round(running(share({TIPS}) along basket.from_id))": [(1, 34), (2, 100)],
    # Series
    along("previous", "year_quarter(basket.paid)") + " filter year(basket.paid) = 2025": [
        ("2025-Q1", 2),
        ("2025-Q2", 28),
    ],
    along("previous", "date_trunc(basket.paid, week)") + " filter basket.paid between '2025-01-06' and '2025-01-31'": [
        ("2025-01-06", 2),
        ("2025-01-20", None),
    ],
    along("previous", "basket.paid", value=f"{TIPS}, 7") + " filter basket.paid = '2025-01-06'": [("2025-01-06", 2)],
    along("change", "month(basket.paid)", "year(basket.paid)") + " filter basket.paid < '2025-03-01'": [
        (12, 2022, None),
        (12, 2024, None),
        (1, 2025, 10),
        (2, 2025, 4),
    ],
    f"select {MONTH}, {TIPS}, previous({TIPS} along {MONTH}) filter basket.paid >= '2025-01-15'": [
        ("2025-01", 12, 2),
        ("2025-02", 16, 12),
        ("2025-04", 32, None),
    ],
    f"select {MONTH}, running(count(distinct basket.buyer_id) along {MONTH}), change({TIPS} along {MONTH}) "
    "filter basket.paid >= '2025-01-15'": [("2025-01", 2, 10), ("2025-02", 3, 4), ("2025-04", 3, None)],
    along("previous", "dim_date.year") + " filter dim_date.day >= '2024-01-01'": [(2024, None), (2025, 2)],
    along("previous", "year_month(dim_date.day)") + " filter dim_date.year = 2025 and dim_date.month = 1": [
        ("2025-01", 2)
    ],
    along("previous", "dim_date.year", "dim_date.month") + " filter dim_date.year > 2024": [
        (2025, 1, 2),
        (2025, 2, 12),
        (2025, 4, None),
    ],
    along("previous", "basket.tip") + " filter basket.tip > 30": [(32, 16), (64, 32)],
    along("running", "dim_date.year", "dim_date.month", value="count(buyers.*)"): [
        (2022, 12, 1),
        (2024, 12, 1),
        (2025, 1, 3),
        (2025, 2, 3),
    ],
    along("running", "year(basket.paid)", value="median(basket.tip)"): [
        (None, None),
        (2022, 1),
        (2024, 1.5),
        (2025, 6),
    ],
    # A condition on a count that may be zero limits no other aggregate, nor its whole or its rows so far.
    "select year(basket.paid), running(median(basket.tip) along year(basket.paid)), round(share(sum(basket.tip))) "
    "filter buyers.is_test = 1 and count(buyers.*) < 5 and basket.paid is not null": [
        (2022, 1, 2),
        (2024, 1.5, 3),
        (2025, 6, 95),
    ],
    # Rankings
    "select distinct plant.kind, plant.price most 2 plant.price within plant.kind": [
        (None, 1),
        ("flower", 9),
        ("leaf", 4),
        ("leaf", 2),
    ],
    "select buyers.buyer_name, basket.tip least basket.tip within buyers.buyer_name": [
        ("Ana", 1),
        ("Ana", 4),
        ("Bo", 8),
    ],
    "select plant.name least count(item.*) with ties": [("Iris",)],
    "select plant.id filter plant.id in (select plant.id most plant.price with ties)": [(3,), (4,)],
    # Windows
    "select plant.id, rank() over (order by plant.price desc) filter plant.id > 1": [(2, 3), (3, 1), (4, 1), (5, 4)],
    "select plant.id filter row_number() over (partition by plant.kind order by plant.id) = 2": [(2,), (4,)],
    "select plant.id, sum(plant.price) over (order by plant.id rows between 1 preceding and 1 following) as near "
    "filter near > 15 and plant.id < 5": [(3, 20), (4, 18)],
    "select plant.id, lag(plant.kind, 1, 'none') over (order by plant.id desc) filter plant.id > 3": [
        (5, "none"),
        (4, None),
    ],
    "select plant.kind, sum(sum(plant.price)) over () filter count(plant.*) > 1": [("flower", 24), ("leaf", 24)],
    "select distinct count(plant.* filter plant.price > 3) over (partition by plant.kind)": [(0,), (1,), (2,)],
    "select plant.id, stddev(plant.price) over (partition by plant.kind) filter plant.id < 3": [
        (1, 1.414214),
        (2, 1.414214),
    ],
    "select plant.id most 2 ntile(3) over (order by plant.id) with ties": [(3,), (4,), (5,)],
    # Several fact tables
    "select dim_date.year, plant.kind, sum(item.qty), sum(lost.qty) filter dim_date.year != 2024": [
        (2022, "flower", 1, None),
        (2022, "leaf", 4, 10),
        (2025, None, 7, None),
        (2025, "flower", 6, 40),
        (2025, "leaf", 4, 20),
    ],
    "select sum(grown.qty), sum(lost.qty)": [(1500, 70)],
    "select sum(grown.qty filter dim_date.year = 2025), sum(lost.qty filter bed.name = 'North')": [(1400, 50)],
    "select plant.name filter count(grown.*) = 0 and count(lost.*) = 0 and dim_date.year = 2025": [("Moss",)],
    "select count(plant.*) filter sum(grown.qty) > sum(lost.qty) and dim_date.year = 2025": [(1,)],
    "select dim_date.year, round(share(sum(lost.qty))), previous(sum(grown.qty) along dim_date.year) "
    "filter plant.kind = 'leaf'": [(2022, 33, None), (2024, None, None), (2025, 67, 100)],
}

MISTAKES = {
    f"{TWO_FACTS} filter bed.name = 'North'": "sum(x filter condition)",
    f"{TWO_FACTS} filter lost.qty > 1": "reaches grown only through lost",
    "select percent(sum(basket.tip))": "percent(sum(x filter C))",
    "select percentile(basket.tip, 90)": "a fraction from 0 to 1",
    "select share(basket.tip)": "`share` takes an aggregate",
    "select (basket.tip filter basket.id = 1)": "Only an aggregate has its own `filter`",
    "select sum(basket.tip filter count(item.*) > 1)": "cannot hold an aggregate",
    "select growth(sum(basket.tip) along year(basket.paid))": "Select each value after `along`",
    "select basket.id, previous(sum(basket.tip), 0 along basket.id)": "looks back by 1",
    "select sum(rank() over (order by plant.id))": "cannot hold a window",
    "select sum(plant.id) over (order by plant.id rows between 1 following and 1 preceding)": "starts after it ends",
    "select lag() over (order by plant.id)": "lag",
}


@pytest.fixture(scope="module")
def garden(engine):
    engine.load(SCHEMA, ROWS)
    return engine


@pytest.mark.parametrize("query", CASES)
def test_rows(garden, query):
    assert unordered(garden.run(query)) == unordered(CASES[query])


@pytest.mark.parametrize("query", MISTAKES)
def test_the_message_says_what_to_write(query):
    with pytest.raises(semql.SemQLError, match=re.escape(MISTAKES[query])):
        semql.to_sql(query, SCHEMA)


@pytest.mark.parametrize(
    "query",
    ["select sum(basket.tip filter town.name = 'Sligo')", "select avg(count(basket.* per town.id))"],
)
def test_a_tie_inside_a_form_has_choices(garden, query):
    with pytest.raises(semql.AmbiguousJoinError) as raised:
        garden.run(query)
    assert [str(choice) for choice in raised.value.choices] == [
        f"{query} via basket.{key}_id" for key in ("from", "to")
    ]
    assert garden.run(raised.value.choices[0]) != garden.run(raised.value.choices[1])


def test_a_label_of_a_plural_table_stands_for_its_row(garden):
    assert unordered(garden.run("select buyers.buyer_name, count(basket.*)")) == [("Ana", 1), ("Ana", 3), ("Bo", 2)]


def test_no_form_runs_a_subquery_for_each_row():
    engine = SQLite()
    engine.load(SCHEMA, ROWS)
    for query in CASES:
        assert "CORRELATED" not in str(engine.execute(f"EXPLAIN QUERY PLAN {semql.to_sql(query, SCHEMA)}").fetchall())
        assert all(line.endswith(".") for line in explain_joins(query, SCHEMA))
    engine.close()


@pytest.mark.parametrize(
    ("query", "line"),
    [
        ("select sum(basket.tip filter item.qty > 1)", "Join item(basket_id) -> basket(id): an aggregate's own filter"),
        ("select avg(sum(basket.tip per basket.buyer_id))", "`sum` is computed apart for each basket.buyer_id."),
        ("select sum(grown.qty), sum(lost.qty)", "The aggregates of grown and lost are each joined"),
        ("select plant.kind, share(sum(item.qty))", "The whole of a share is computed apart"),
        (along("change", MONTH) + " filter year(basket.paid) = 2025", "The conditions on the periods only choose"),
        ("select plant.id most plant.price within plant.kind", "The ranking starts afresh for each plant.kind."),
    ],
)
def test_explain_joins(query, line):
    assert any(said.startswith(line) for said in explain_joins(query, SCHEMA))


def test_the_keys_and_decisions_are_data():
    query = semql.parse("select buyers.referrer_id->id, sum(basket.tip filter plant.id = 1) filter count(basket.*) < 2")
    children = [(key.child.name, key.columns[0]) for key in joined_keys(query, SCHEMA)]
    assert sorted(children) == [
        ("basket", "buyer_id"),
        ("buyers", "referrer_id"),
        ("item", "basket_id"),
        ("item", "plant_id"),
    ]
    assert [table.name for table in decisions(query, SCHEMA)[query].kept] == ["basket"]


@pytest.mark.parametrize(
    ("inner", "rows"),
    [
        ("select median(basket.tip)", [(1, 2), (2, 4), (3, 36), (4, None)]),
        ("select max(sum(basket.tip per basket.from_id))", [(1, 16), (2, 4), (3, 64), (4, None)]),
        ("select basket.tip most basket.tip with ties", [(1, 16), (2, 4), (3, 64), (4, None)]),
    ],
)
def test_a_form_in_a_correlated_subquery(garden, inner, rows):
    select, most, ranking = inner.partition(" most ")
    query = f"select buyers.id, ({select} filter basket.buyer_id = outer.buyers.id{most}{ranking})"
    if garden.dialect == "mysql":
        with pytest.raises(semql.UnsupportedError, match="names an outer row"):
            garden.run(query)
    else:
        assert unordered(garden.run(query)) == rows


def test_forms_nest_only_so_deep():
    value = "count(item.*)"
    for _ in range(20):
        value = f"sum(({value} per plant.kind))"
    with pytest.raises(semql.LimitError):
        semql.to_sql(f"select {value}", SCHEMA)
