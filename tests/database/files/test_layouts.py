"""What stands around a table's rows."""

import pytest

from semql import SemQLError, SourceError

HEADER, ROWS = "name|city|net", ["Ann|Cork|10", "Bo|Cork|20.5", "Cy|Lima|5"]
CLEAN = [("Ann", "Cork", 10), ("Bo", "Cork", 20.5), ("Cy", "Lima", 5)]


def contents(database):
    result = database.run_sql("FROM t")
    return list(result.columns), result.rows


@pytest.mark.parametrize(
    "lines",
    [
        ["Sales report", "", HEADER, *ROWS],
        ["Report:|Sales", "Exported:|2024-03-01", HEADER, *ROWS],
        ["# Exported: today", HEADER, *ROWS],
        ["Details||Values", HEADER, *ROWS],
        [HEADER, "||(EUR)", *ROWS],
        [HEADER, *ROWS[:2], HEADER, ROWS[2]],
        [HEADER, *ROWS, "Total||35.5"],
        [HEADER, *ROWS, "TOTAL:||99"],
        [HEADER, *ROWS, "||35.5"],
        [HEADER, "Total||35.5", *ROWS],
        [HEADER, *ROWS[:2], "|Cork total|30.5", ROWS[2], "Subtotal|Lima|5", "Grand Total||35.5", "Average||11.8"],
        [HEADER, *ROWS, "", "Source: CRM", "All figures are provisional", "Prepared by:|Ann"],
        [HEADER, *ROWS, "Total||35.5", "(3 rows affected)"],
    ],
)
def test_rows_that_are_not_data_are_left_out_with_a_note(table, lines):
    database = table(*lines)
    assert contents(database) == (HEADER.split("|"), CLEAN)
    assert database.notes


def test_empty_rows_and_columns_are_passed_over(table):
    database = table("", *(f"|{line}" for line in [HEADER, *ROWS[:2], "", ROWS[2], ""]))
    assert contents(database) == (HEADER.split("|"), CLEAN)
    assert database.notes == []


@pytest.mark.parametrize("row", ["Total Wine|Cork|7", "Total|Paris|7", "Max|Cork|35.5", "Di"])
def test_a_row_that_only_looks_extra_is_kept(table, row):
    assert len(contents(table(HEADER, *ROWS, row))[1]) == 4


def test_a_total_under_a_column_of_numbers_or_dates(table):
    assert contents(table("id|net", "1|10", "2|20", "Total|30"))[1] == [(1, 10), (2, 20)]
    assert contents(table("name|net", "Total Wine|10", "Bo|20", "Total|30"))[1] == [("Total Wine", 10), ("Bo", 20)]


@pytest.mark.parametrize("closing", [["Average|15"], ["Total|30", "Max|20"]])
def test_other_closing_figures_are_left_out_too(table, closing):
    assert contents(table("name|net", "Ann|10", "Bo|20", *closing))[1] == [("Ann", 10), ("Bo", 20)]


def test_a_total_that_is_kept_is_mentioned(table):
    assert "kept as data" in table(HEADER, "Total|Paris|7", *ROWS).notes[0]


def test_a_total_that_does_not_add_up_needs_a_setting(table):
    lines = ["name|net", "Ann|10", "Bo|20", "Total|7"]
    with pytest.raises(SourceError, match=r"(line|row) 4: .*totals = true"):
        table(*lines)
    assert len(contents(table(*lines, settings="totals = true"))[1]) == 2
    assert len(contents(table(*lines, settings="totals = false"))[1]) == 3


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        (["a|A||a_2", "1|2|3|4"], ["a", "A_3", "column_3", "a_2"]),
        (["|net", "0|5", "1|6"], ["column_1", "net"]),
        (["region|2023|2024", "North|5|6"], ["region", "2023", "2024"]),
        (
            ["|Plan||Actual|", "region|Q1|Q2|Q1|Q2", "N|1|2|3|4"],
            ["region", "Plan Q1", "Plan Q2", "Actual Q1", "Actual Q2"],
        ),
        ([' Unit\nprice |say "hi"|rowid', "1|2|3"], ["Unit price", 'say "hi"', "rowid"]),
        (["Ann|10", "Bo|20"], ["column_1", "column_2"]),
        (["Staff", "", "name|city", "Ann|Cork", "Bo|Lima"], ["name", "city"]),
        (["name|city"], ["name", "city"]),
    ],
)
def test_names_of_columns(table, lines, names):
    assert contents(table(*lines))[0] == names


def test_a_column_with_no_name_that_starts_late_is_kept(table):
    assert contents(table(HEADER, *ROWS, "Di|Cork|1|late"))[1][-1] == ("Di", "Cork", 1, "late")


def test_settings_say_where_the_table_is(table):
    database = table("a|b|c", "d|e|f", HEADER, *ROWS, "x|y|z", settings="header_row = 3\nlast_row = 6")
    assert contents(database) == (HEADER.split("|"), CLEAN)


@pytest.mark.parametrize("large", [0, 10**6])
@pytest.mark.parametrize(
    "text",
    [
        '\ufeffa,b\r\n"x, ""y""\nz",1.5\r\nw,2',
        'a;b\n"x, ""y""\nz";1,5\r\nw;2\n;\n',
        'sep=|\na|b\n"x, ""y""\nz"|1.5\n\nw|2\n',
        'Title, with a comma\n\na\tb\t\n"x, ""y""\nz"\t1.5\t\nw\t2\t\n',
        'a, b\n"x, ""y""\nz", 1.5\n  \nw, 2,\n',
    ],
)
def test_separators_quotes_and_line_ends(write, connect, monkeypatch, text, large):
    monkeypatch.setattr("semql.database.files.delimited.LARGE", large)
    assert contents(connect(write("t.csv", text))) == (["a", "b"], [('x, "y"\nz', 1.5), ("w", 2)])


def test_one_column_is_not_split(write, connect):
    assert contents(connect(write("t.csv", "net\n1,5\n2,5\n"))) == (["net"], [(1.5,), (2.5,)])


def test_a_short_row_ends_in_nulls(write, connect):
    database = connect(write("t.csv", "a,b,c\n1,2\n3,4,5\n"))
    assert contents(database)[1] == [(1, 2, None), (3, 4, 5)]
    assert "line 2" in database.notes[0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,b\nx,1\nAcme, Inc,2\ny,3\n", "line 3: .* has 3 cells, and the header has 2"),
        ("a,b\nAcme, Inc,2\nx,1\ny,3\n", "line 2: .* has 3 cells, and the header has 2"),
        ('a,b\n"x,1\ny,2\n', "line 2: A quoted cell does not end"),
        ("a,b\né,1".encode("cp1252"), 'not UTF-8 text.*encoding = "windows-1252"'),
        ("a,b\nx,1".encode("utf-16-le"), "not UTF-8 text"),
        ("", "is empty"),
        ("a," * 3000, "the limit is 2,000"),
    ],
    ids=range(7),
)
def test_a_broken_file_is_refused(write, connect, content, message):
    with pytest.raises(SemQLError, match=message):
        connect(write("t.csv", content))


def test_the_encoding_is_a_setting(write, connect):
    write("t.semql.toml", '[files]\nencoding = "utf-16"')
    assert contents(connect(write("t.csv", "a\tb\né\t1".encode("utf-16"))))[1] == [("é", 1)]
