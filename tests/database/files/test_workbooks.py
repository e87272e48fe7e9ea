import re
from datetime import date, datetime
from zipfile import ZipFile

import pytest

from semql import LimitError, SourceError


def test_each_visible_sheet_with_cells_is_a_table(workbook, connect, write):
    def hide(book):
        book["Old"].sheet_state = "hidden"

    path = workbook(hide, Empty=[], Sales=[["a"], [1]], Old=[["a"], [2]])
    database = connect(path)
    assert [table.name for table in database.schema.tables] == ["Sales"]
    assert "sheet Old: left out" in database.notes[0]
    write("t.semql.toml", "[files.tables.old]\nskip = false\n[files.tables.Sales]\nskip = true")
    assert [table.name for table in connect(path).schema.tables] == ["Old"]


def test_stored_values_mix_with_typed_ones(workbook, connect):
    rows = [
        ["day", "at", "net", "rate", "ok"],
        [date(2024, 3, 1), datetime(2024, 3, 1, 9, 30), 1.234, 1.234, True],
        ["25/03/2024", datetime(2024, 3, 2), "2,5", "#DIV/0!", False],
    ]
    assert connect(workbook(t=rows)).run_sql("FROM t").rows == [
        (date(2024, 3, 1), datetime(2024, 3, 1, 9, 30), 1.234, 1.234, True),
        (date(2024, 3, 25), datetime(2024, 3, 2), 2.5, None, False),
    ]


def test_a_merged_label_is_repeated_and_a_merged_amount_is_not(workbook, connect):
    def merge(book):
        for cells in ("A1:C1", "A3:A4", "C3:C4"):
            book["t"].merge_cells(cells)

    rows = [["Sales"], ["region", "item", "fee"], ["North", "a", 5], ["", "b"]]
    assert connect(workbook(merge, t=rows)).run_sql("FROM t").rows == [("North", "a", 5), ("North", "b", None)]


def test_a_formula_with_no_saved_result_is_refused_unless_it_is_a_total(workbook, connect):
    with pytest.raises(SourceError, match=r"row 2: The formula =A2\*2 has no saved result"):
        connect(workbook(t=[["a", "b"], [1, "=A2*2"]]))
    rows = [["a", "b"], ["x", 1], ["y", 2], ["Total", "=SUM(B2:B3)"]]
    assert connect(workbook(t=rows)).run("select sum(t.b)").rows == [(3,)]


def test_a_formula_gives_its_saved_result(workbook, connect, tmp_path):
    with (
        ZipFile(workbook(t=[["a", "b"], [4, "=A2*2"]])) as source,
        ZipFile(tmp_path / "saved.xlsx", "w") as saved,
    ):
        for name in source.namelist():
            saved.writestr(name, re.sub(rb"<v ?/>|<v></v>", b"<v>8</v>", source.read(name)))
    assert connect(tmp_path / "saved.xlsx").run_sql("FROM t").rows == [(4, 8)]


def test_a_damaged_or_vast_workbook_is_refused(workbook, connect, write):
    with pytest.raises(SourceError, match="is not a workbook"):
        connect(write("text.xlsx", "a,b\n"))
    with pytest.raises(LimitError, match="spans more than"):
        connect(workbook(lambda book: book["t"].cell(1_000_000, 16_000, "x"), t=[["a"], [1]]))
