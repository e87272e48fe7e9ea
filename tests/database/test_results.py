"""Rows in notebooks and in pandas."""

import pytest

from semql.database.result import SHOWN_ROWS, Result
from tests.database.stores import SHOP


def test_a_result_holds_its_queries_columns_and_rows(sqlite, connect):
    result = connect(sqlite.execute(SHOP)).run("SELECT customer.name filter customer.id<2")
    assert (result.columns, result.rows) == (["name"], [("Ana",)])
    assert result.semql == "select customer.name filter customer.id < 2"
    assert "<pre>select customer.name filter customer.id &lt; 2</pre><pre>SELECT" in result._repr_html_()


def test_html_is_escaped_everywhere():
    attack = "<script>\x1b"
    html = Result([attack], [(attack,), (None,)], attack, attack)._repr_html_()
    assert html.count("&lt;script&gt;\\x1b") == 4
    assert "<script>" not in html
    assert "<i>NULL</i>" in html


def test_a_notebook_says_when_it_shows_only_some_rows():
    html = Result(["n"], [(n,) for n in range(1200)], "")._repr_html_()
    assert html.count("<td>") == SHOWN_ROWS
    assert f"The first {SHOWN_ROWS} of 1,200 rows" in html


def test_pandas_gets_every_row_exactly():
    pytest.importorskip("pandas")
    frame = Result(["n", "n", "x"], [(2**60 + 1, "a", 0.5), (None, "b", None)], "").to_pandas()
    assert list(frame.columns) == ["n", "n", "x"]
    assert frame.iloc[0].tolist() == [2**60 + 1, "a", 0.5]
    assert Result(["n"], [], "").to_pandas().shape == (0, 1)
