"""Values as people write them, in text files and as text in workbooks."""

from datetime import date, datetime, time

import pytest

from semql import SourceError

MARCH = [date(2024, 3, 1), date(2024, 3, 25)]


def column(table, cells, name="value", settings=""):
    database = table(f"item|{name}", *(f"item {at}|{cell}" for at, cell in enumerate(cells)), settings=settings)
    return [row[1] for row in database.run_sql("FROM t").rows]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1", "2", "2.5"], [1.0, 2.0, 2.5]),
        (["1,5", "1.234,50", "-0,25"], [1.5, 1234.5, -0.25]),
        (["1,234.5", "1,234", "12,34,567"], [1234.5, 1234.0, 1234567.0]),
        (["1 234", "1\u00a0234\u00a0567", "1'000"], [1234, 1234567, 1000]),
        (["$1,200.50", "($30.00)", "-$4", "$ (5)", "$ -"], [1200.5, -30.0, -4.0, -5.0, 0.0]),
        (["1.200,50 €", "3 €", "-4,10 €"], [1200.5, 3.0, -4.1]),
        (["$1,200", "$950"], [1200, 950]),
        (["5", "6", "$7"], [5, 6, 7]),
        (["5-", "\u22126", "+7", "(8)"], [-5, -6, 7, -8]),
        (["12.5%", "7 %", "0"], [0.125, 0.07, 0.0]),
        (["1.5e3", "2E-2", ".5"], [1500.0, 0.02, 0.5]),
        (["3 kg", "4.5 kg"], [3.0, 4.5]),
        (["1", "2", "N/A", "-", "NULL", "NaN", "", " 3 "], [1, 2, None, None, None, None, None, 3]),
        (["12", "13", "007"], ["12", "13", "007"]),
        (["1", "2", "12345678901234567890"], ["1", "2", "12345678901234567890"]),
        (["536365", "536366", "C536379"], ["536365", "536366", "C536379"]),
        (["NA", "None", " EU ", "NULL", "e\u0301"], ["NA", "None", "EU", None, "é"]),
        (["TRUE", "false"], [True, False]),
        (["192.168.100.100", "10.0.0.1"], ["192.168.100.100", "10.0.0.1"]),
        (["1.234", "5"], [1.234, 5.0]),
        (["1.2.10", "1.3.11"], ["1.2.10", "1.3.11"]),
        (["01/03/2024", "25/03/2024"], MARCH),
        (["3/1/2024", "3/25/2024"], MARCH),
        (["3/1/24", "3/25/24"], MARCH),
        (["01.03.2024", "02.03.2024"], [date(2024, 3, 1), date(2024, 3, 2)]),
        (["2024/3/1", "25-Mar-24"], MARCH),
        (["Friday, March 1st, 2024", "25 mar 2024"], MARCH),
        (["1 Sept 1965", "25-Mar-65"], [date(1965, 9, 1), date(1965, 3, 25)]),
        (["3/25/2024 2:05 PM", "3/1/2024"], [datetime(2024, 3, 25, 14, 5), datetime(2024, 3, 1)]),
        (["2024-03-01T10:00:00Z", "2024-03-01 10:00-05:30"], [datetime(2024, 3, 1, 10), datetime(2024, 3, 1, 15, 30)]),
        (["2024-03-01", "2024-03-01", "2024-03-01 10:00:00"], [datetime(2024, 3, 1, hour) for hour in (0, 0, 10)]),
        (["9:05", "12:30:15 am"], [time(9, 5), time(0, 30, 15)]),
    ],
)
def test_cells_are_read_as_they_are_meant(table, cells, expected):
    assert list(map(repr, column(table, cells))) == list(map(repr, expected))


def test_the_name_of_a_column_says_what_its_cells_are(table):
    assert column(table, ["45352", "45376"], "Order date") == MARCH
    assert column(table, ["45352", "45376"], "Sales to date") == [45352, 45376]
    assert column(table, ["12.5%", "3"], "Margin (%)") == [12.5, 3]
    assert column(table, ["1.10", "1.1"], "Version") == ["1.10", "1.1"]
    assert column(table, ["25/03/35"], "Date of birth") == [date(1935, 3, 25)]


def test_dates_that_may_be_either_way_round_need_a_setting(table):
    cells = ["01/01/2024", "02/02/2024", "01/03/2024"]
    with pytest.raises(
        SourceError, match=r'(line|row) 4: "01/03/2024" .* 2024-03-01 or 2024-01-03.*dates = "day-first"'
    ):
        column(table, cells)
    assert column(table, cells, settings='dates = "month-first"')[2] == date(2024, 1, 3)


def test_another_column_settles_dates_and_numbers(table):
    database = table("a|b|c|d", "01/03/2024|25/03/2024|1.250|0,5")
    assert database.run_sql("FROM t").rows == [(*MARCH, 1250, 0.5)]


def test_a_number_that_may_be_either_needs_a_setting(write, connect):
    path = write("t.csv", "a;b\nx;1.250\n")
    with pytest.raises(SourceError, match=r'line 2: "1.250" .* 1.25 or 1250.*decimal = ","'):
        connect(path)
    write("t.semql.toml", '[files.tables.t]\ndecimal = ","')
    assert connect(path).run_sql("FROM t").rows == [("x", 1250)]


@pytest.mark.parametrize(
    ("usual", "odd"),
    [("1.5", "about 3"), ("$1", "€2"), ("1.5", "2,5"), ("2024-02-01", "2024-02-30"), ("25/03/2024", "03/25/2024")],
)
def test_a_wrong_value_far_down_is_named(table, usual, odd):
    cells = [usual] * 400 + [odd, usual]
    with pytest.raises(SourceError, match=f'(line|row) 402: "{odd}" does not fit'):
        column(table, cells)
    assert column(table, cells, settings=f'nulls = ["{odd}"]')[400] is None
    assert column(table, cells, settings='types = { value = "text" }') == cells


def test_a_type_can_be_asked_for(table):
    assert column(table, ["007", "010"], settings='types = { value = "number" }') == [7, 10]
    assert column(table, ["45352", "45376"], settings='types = { value = "date" }') == MARCH
