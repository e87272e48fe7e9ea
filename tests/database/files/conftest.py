import csv

import openpyxl
import pytest


@pytest.fixture
def workbook(tmp_path):
    """Saves sheets of rows. `change` may alter the workbook first."""

    def saved(change=lambda book: None, **sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append([None if cell == "" else cell for cell in row])
        change(book)
        book.save(tmp_path / "t.xlsx")
        return tmp_path / "t.xlsx"

    return saved


@pytest.fixture(params=["csv", "large csv", "xlsx"])
def table(request, tmp_path, workbook, connect, write, monkeypatch):
    """Opens rows, written as `a|b`, as the table t. In a large file, only two rows are seen beforehand."""
    if request.param == "large csv":
        monkeypatch.setattr("semql.database.files.delimited.LARGE", 0)
        monkeypatch.setattr("semql.database.files.delimited.FIRST_ROWS", 2)
        monkeypatch.setattr("semql.database.files.columns.SAMPLE_ROWS", 2)

    def opened(*lines, settings=""):
        rows = [line.split("|") for line in lines]
        write("t.semql.toml", f"[files]\n{settings}")
        if request.param == "xlsx":
            return connect(workbook(t=rows))
        width = max(map(len, rows))
        with open(tmp_path / "t.csv", "w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(row + [""] * (width - len(row)) for row in rows)
        return connect(tmp_path / "t.csv")

    return opened
