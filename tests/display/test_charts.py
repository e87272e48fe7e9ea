"""The chart that fits each shape of result, and its files."""

from xml.etree import ElementTree

import pytest

import semql
from semql.display.answers import Field, Presentation, present
from semql.display.charts import MOST_POINTS, chart_of


@pytest.fixture
def chart(cafe):
    def of(query):
        presentation = present(semql.parse(query), cafe)
        with presentation.stream(cafe) as rows:
            return chart_of(presentation, list(rows), "A title")

    return of


def chart_of_rows(rows, period=None):
    fields = [Field("Key", period=period), Field("Total", is_measure=True, is_stored=False)]
    return chart_of(Presentation(None, "", fields), rows, "A <title>")


@pytest.mark.parametrize(
    ("query", "kind", "labels", "series"),
    [
        ("select sum(orders.tip)", "number", [""], {"Total tip (cents)": [3850]}),
        ("select product.name most product.UnitPrice", "number", ["Soup"], {"Unit price": [7.35]}),
        ("select shop.city, count(orders.*)", "bars", ["Cork", "Lyon"], {"Number of orders": [4, 3]}),
        ("select year(orders.placed), count(orders.*)", "line", ["2024", "2025"], {"Number of orders": [2, 4]}),
        (
            "select year(orders.placed), customer.country, count(orders.*) filter orders.placed is not null",
            "line",
            ["2024", "2025"],
            {"FR": [1, 1], "IE": [1, 3]},
        ),
        (
            "select shop.city, orders.status, sum(orders.tip)",
            "bars",
            ["Lyon", "Cork"],
            {"paid": [1800, 1450], "void": [100, 500]},
        ),
        (
            "select product.category, min(product.UnitPrice), max(product.UnitPrice), count(product.*)",
            "bars",
            ["food", "drink"],
            {"Lowest unit price": [3, 2.2], "Highest unit price": [7.35, 4.1]},
        ),
        (
            "select year_month(orders.placed) most 2 sum(orders.tip)",
            "bars",
            ["2025-01", "2025-04"],
            {"Total tip (cents)": [2000, 800]},
        ),
    ],
)
def test_the_shape_chooses_the_chart(chart, query, kind, labels, series):
    found = chart(query)
    assert (found.kind, found.plot.labels) == (kind, labels)
    assert {one.name: one.values for one in found.plot.series} == series
    assert "A title" in found._repr_svg_()


@pytest.mark.parametrize(
    "query",
    [
        "select shop.name, shop.id",
        "select orders.*",
        "select max(orders.placed)",
        "select min(orders.tip), max(orders.tip)",
        "select shop.city, count(shop.*) filter shop.id > 9",
    ],
)
def test_no_chart(chart, query):
    assert chart(query) is None


def test_a_missing_month_keeps_its_room_and_a_missing_date_is_named(chart):
    plot = chart("select year_month(orders.placed), count(orders.*)").plot
    assert [round(12 * (place - plot.places[0])) for place in plot.places] == [0, 1, 2, 4]
    assert plot.note == "Rows with no date are left out."


def test_a_chart_says_what_it_leaves_out_and_no_line_is_drawn_from_part_of_a_result():
    assert chart_of_rows([(f"k{n}", n) for n in range(100)]).plot.note == "The first 30 of 100."
    assert chart_of_rows([(n, n) for n in range(MOST_POINTS + 1)], period="year") is None


def test_labels_stay_text():
    labels = ["<script>alert(1)</script>", "$a^$ and $b$", "\x1b\uffff", "東京"]
    found = chart_of_rows([(label, -1.5) for label in labels])
    texts = [node.text for node in ElementTree.fromstring(found._repr_svg_()).iterfind(".//{*}text")]
    assert {labels[0], labels[1], "\\x1b\ufffd", "東京"} <= set(texts)
    assert b"<script" not in found.to_bytes("html") and b"A <title>" not in found.to_bytes("html")


def test_save_takes_the_format_from_the_name_and_replaces_only_its_own_files(chart, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name, **_: tmp_path / "cache")
    found = chart("select shop.city, count(orders.*)")
    for name, start in [("a.png", b"\x89PNG"), ("a.png", b"\x89PNG"), ("a.PDF", b"%PDF"), ("a.svg", b"<?xml")]:
        found.save(tmp_path / name)
        assert (tmp_path / name).read_bytes().startswith(start)
    (tmp_path / "mine.png").write_text("my work")
    with pytest.raises(semql.SemQLError, match="did not write"):
        found.save(tmp_path / "mine.png")
    with pytest.raises(semql.SemQLError, match="must end in"):
        found.save(tmp_path / "a.txt")
