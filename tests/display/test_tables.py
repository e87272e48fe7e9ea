"""Cells for reading, and tables of them."""

from datetime import datetime
from decimal import Decimal

import pytest

import semql
from semql.display.answers import Field, fields_of
from semql.display.cells import readable
from semql.display.tables import html_table, text_table

COMPUTED, STORED = Field("", is_stored=False), Field("")


@pytest.mark.parametrize(
    ("field", "cells", "texts"),
    [
        (COMPUTED, [10203394.1499999, 5, None], ["10,203,394.15", "5.00", "NULL"]),
        (COMPUTED, [0.1 + 0.2, 2.0], ["0.30", "2.00"]),
        (COMPUTED, [1200.0, -3.0], ["1,200", "-3"]),
        (COMPUTED, [2.675, Decimal("0.125")], ["2.68", "0.13"]),
        (COMPUTED, [0.0123456, 0.004], ["0.0123", "0.0040"]),
        (COMPUTED, [1000.123, 0.00004, -0.0], ["1,000.12", "0.00004", "0.00"]),
        (COMPUTED, [1e300, float("inf"), 2**70], ["1e+300", "inf", "1,180,591,620,717,411,303,424"]),
        (STORED, [51.50735, 0.075], ["51.50735", "0.07500"]),
        (STORED, [True, "1234", b"\x00"], ["True", "1234", "\\x00"]),
        (STORED, [datetime(2025, 1, 2), None], ["2025-01-02", "NULL"]),
        (STORED, [datetime(2025, 1, 2), datetime(2025, 1, 2, 9)], ["2025-01-02 00:00:00", "2025-01-02 09:00:00"]),
        (Field("", is_identifier=True), [10248, 2025.0], ["10248", "2025"]),
        (Field("", is_stored=False, scale="percentage"), [100 / 3, 50], ["33.3%", "50.0%"]),
        (Field("", labels={"2": "paid"}), [2, 7], ["paid", "7"]),
    ],
)
def test_numbers_are_rounded_alike(field, cells, texts):
    assert readable(field, cells) == texts


def test_years_and_keys_have_no_separator_and_codes_their_label(cafe):
    query = semql.parse("select orders.id, year(orders.placed), weekday(orders.placed), orders.status, orders.tip")
    fields = fields_of(query, cafe.schema)
    texts = [readable(field, [cell])[0] for field, cell in zip(fields, [1001, 2025, 0, 2, 1001], strict=True)]
    assert texts == ["1001", "2025", "Sunday", "paid", "1,001"]


def test_numbers_align_right_and_wide_letters_take_two_places():
    fields = [Field("City"), Field("Total", is_stored=False)]
    assert text_table(fields, [("東京都", 1234.567), ("Cork", None)], cuts_long_cells=False) == [
        "City       Total",
        "------  --------",
        "東京都  1,234.57",
        "Cork        NULL",
    ]


def test_html_holds_only_text():
    html = html_table([Field("<i>")], [("<script>\x1b",)] * 60)
    assert "&lt;i&gt;" in html and html.count("&lt;script&gt;\\x1b") == 50
    assert "The first 50 of 60 rows" in html
