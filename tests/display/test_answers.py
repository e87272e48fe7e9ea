"""What `present` adds to a query: the ranked measure, an order, the ties, and headings in words."""

import pytest

import semql
from semql.display.answers import present
from tests.database.conftest import connect, store  # noqa: F401


def shown(database, query):
    presentation = present(semql.parse(query), database)
    with presentation.stream(database) as stream:
        rows = list(stream)
    assert sorted(map(str, database.run(presentation.query).rows)) == sorted(map(str, rows))
    assert presentation.sql == semql.to_sql(presentation.query, database.schema)
    return presentation, rows


@pytest.mark.parametrize(
    ("query", "columns", "rows"),
    [
        (
            "select product.name most 2 sum(line.quantity)",
            ["Product name", "Total quantity"],
            [("Tea", 7), ("Scone", 4)],
        ),
        ("select product.name least product.UnitPrice", ["Name", "Unit price"], [("Tea", 2.2)]),
        ("select product.name order product.UnitPrice desc limit 1", ["Name", "Unit price"], [("Soup", 7.35)]),
        ("select customer.name least count(orders.*)", ["Customer name", "Number of orders"], [("Zoe", 0)]),
        ("select product.unitprice as cost most PRODUCT.UnitPrice", ["Cost"], [(7.35,)]),
        ("select orders.id least orders.tip", ["ID", "Tip (cents)"], [(7, 50)]),
        ("select distinct shop.city filter shop.id < 3 most 2 shop.id", ["City"], [("Cork",)]),
        ("select customer.name most customer.api_token", ["Name"], [("Zoe",)]),
    ],
)
def test_the_ranked_measure_is_appended_once_and_only_where_that_is_safe(cafe, query, columns, rows):
    presentation, found = shown(cafe, query)
    assert (presentation.columns, found) == (columns, rows)


@pytest.mark.parametrize(
    ("query", "firsts"),
    [
        ("select year_month(orders.placed), sum(orders.tip)", ["2024-12", "2025-01", "2025-02", "2025-04", None]),
        ("select month(orders.placed), year(orders.placed), count(orders.*)", [12, 1, 2, 4, None]),
        ("select orders.month_name, count(orders.*)", ["Jan", "Feb", "Apr", "Dec", None]),
        ("select distinct year(orders.placed)", [2024, 2025, None]),
        ("select shop.name, sum(orders.tip)", ["Gare", "Hill", "Quay"]),
        ("select product.category, revenue", ["drink", "food"]),
        ("select customer.country, year(orders.placed), sum(orders.tip)", ["IE", "FR", "IE", "FR", "IE"]),
        ("select customer.name, customer.joined, count(orders.*)", ["Ana", "Ana", "Bo"]),
        ("select shop.name, sum(orders.tip) order shop.name desc", ["Quay", "Hill", "Gare"]),
    ],
)
def test_periods_come_in_time_and_other_groups_by_their_measure(cafe, query, firsts):
    assert [row[0] for row in shown(cafe, query)[1]] == firsts


@pytest.mark.parametrize(
    "query", ["select orders.placed, orders.tip", "select sum(orders.tip)", "select shop.city union select shop.name"]
)
def test_other_queries_stay_as_they_are(cafe, query):
    assert str(shown(cafe, query)[0].query) == query


@pytest.mark.parametrize(
    ("query", "columns"),
    [
        ("select shop.name, customer.name, orders.placed", ["Shop name", "Customer name", "Date placed"]),
        ("select shop.*, shop.city", ["ID", "Name", "City", "City (2)"]),
        ('select year(orders.placed), "average order value"', ["Year placed", "Average order value"]),
        ("with s as (select shop.city, count(shop.*) as n_shops) select s.*", ["City", "N shops"]),
    ],
)
def test_headings(cafe, query, columns):
    assert shown(cafe, query)[0].columns == columns


def test_the_group_of_a_ranking_is_shown_and_its_ties_are_kept(cafe):
    presentation, rows = shown(cafe, "select product.name most product.UnitPrice within product.category")
    assert sorted(rows) == [("Latte", "drink", 4.1), ("Mocha", "drink", 4.1), ("Soup", "food", 7.35)]
    assert presentation.remarks == ("1 more row ties for the last place, and is shown too.",)


def test_ties_are_counted_only_so_far(cafe, monkeypatch):
    monkeypatch.setattr("semql.display.answers.ties.MOST_COUNTED", 12)
    presentation, rows = shown(cafe, "select line.id * 0 most line.id * 0 via cross join shop")
    assert (rows, presentation.remarks[0]) == ([(0,)], "Over 12 more rows tie for the last place, and are not shown.")


def test_ties_on_every_engine(store, connect):  # noqa: F811
    scores = [9, 8, 8, 8, 7, *[1] * 30]
    values = ", ".join(f"({number}, {score})" for number, score in enumerate(scores))
    database = connect(store.execute(f"CREATE TABLE t (id INT PRIMARY KEY, score INT); INSERT INTO t VALUES {values};"))

    def cut(ranking):
        presentation, rows = shown(database, f"select t.score {ranking}")
        return [row[0] for row in rows], presentation.remarks

    assert cut("most 1 t.score") == ([9], ())
    assert cut("most 4 t.score") == ([9, 8, 8, 8], ())
    for ranking in ("most 2 t.score", "order t.score desc limit 2"):
        assert cut(ranking) == ([9, 8, 8, 8], ("2 more rows tie for the last place, and are shown too.",))
    assert cut("least 2 t.score") == ([1, 1], ("28 more rows tie for the last place, and are not shown.",))
    assert cut("order t.score desc, t.id limit 2") == ([9, 8], ())
    assert cut("most 99 t.score") == (scores, ())
    assert shown(database, "select t.score, count(t.*)")[1][:2] == [(1, 30), (8, 3)]
