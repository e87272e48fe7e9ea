"""The sheets of a workbook. Their cells are turned into text, and then read as those of a CSV file are."""

from __future__ import annotations

import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from semql.database.engines.duckdb_access import literal
from semql.database.files.extra_rows import UNCALCULATED, remove_extra_rows
from semql.database.files.header import HEAD_ROWS, find_header
from semql.database.files.options import Options
from semql.database.files.staging import Staged
from semql.database.files.tables import LoadedTable, create_table
from semql.errors import LimitError, SourceError

MAX_UNPACKED = 1_000_000_000  # bytes
MAX_CELLS = 25_000_000  # from A1 to the last cell of a sheet

_FORMULA = re.compile(rb"<c ([^>]*)><f\b[^>]*?(?:/>|>([^<]*)</f>)(?:<v>([^<]*)</v>)?")
_DECIMAL_COMMA = re.compile(r"[^,]*\d,(\d{1,2}|\d{4,})\D*")


class Workbook:
    """`sheets` says of each worksheet whether it is visible."""

    def __init__(self, path: Path, label: str) -> None:
        self.path, self.label = path, label
        with self._reading():
            self._parts = _sheet_parts(path, label) if zipfile.is_zipfile(path) else {}
            self._book = CalamineWorkbook.from_path(path)
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        self.sheets = {sheet.name: sheet.visible == SheetVisibleEnum.Visible for sheet in sheets}

    def close(self) -> None:
        self._book.close()

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except PasswordError:
            raise SourceError(f"{self.label} is protected by a password. Save a copy without one.") from None
        except (CalamineError, zipfile.BadZipFile, ElementTree.ParseError, KeyError) as error:
            raise SourceError(f"{self.label} is not a workbook, or is damaged: {error}.") from None

    def load(self, name: str, connection: Any, options: Options) -> LoadedTable | None:
        """None for an empty sheet."""
        label = f"{self.label}, sheet {name}"
        with self._reading():
            cells = self._cells(name, label)[: options.last_row]
        marks = _decimal_marks(cells)
        rows = [[_text(cell, marks.get(at, ".")) for at, cell in enumerate(row)] for row in cells]
        first = next((at for at, row in enumerate(rows) if "".join(row).strip()), None)
        if first is None:
            return None
        head = list(enumerate(rows[: max(first, options.header_row or 0) + HEAD_ROWS], 1))
        header = find_header(head, label, options)
        staged = Staged(connection, label, options, header.names, partial(_locate, rows, header.start))
        staged.marks, staged.units = marks, header.units
        for note in header.notes:
            staged.note(note)
        staged.fill_from_rows(rows[header.start :])
        try:
            choices, _ = remove_extra_rows(staged)
        finally:  # the truer cause of any error about such a cell
            _refuse_uncalculated(staged)
        return create_table(staged, choices)

    def _cells(self, name: str, label: str) -> list[list[Any]]:
        formulas = self._uncalculated(name, label) if name in self._parts else {}
        has_merges = self.path.suffix.lower() not in (".ods", ".xlsb")
        sheet = self._book.get_sheet_by_name(name, load_merged_cells=has_merges)
        if sheet.end:
            _check_size(*sheet.end, label)
        rows: list[list[Any]] = sheet.to_python(skip_empty_area=False)
        if formulas:
            width = max([column + 1 for _, column in formulas] + [len(row) for row in rows[:1]])
            rows += [[] for _ in range(max(formulas)[0] + 1 - len(rows))]
            rows = [row + [""] * (width - len(row)) for row in rows]
            for (row, column), formula in formulas.items():
                rows[row][column] = UNCALCULATED + formula
        if has_merges and sheet.start:
            _fill_merged(rows, sheet.merged_cell_ranges or [], sheet.start[1])
        return rows

    def _uncalculated(self, name: str, label: str) -> dict[tuple[int, int], str]:
        """Programs write formulas with no result, or with 0 for each. The reader would give those as the values."""
        with zipfile.ZipFile(self.path) as archive:
            xml = archive.read(self._parts[name])
            asks_for_calculation = b'fullCalcOnLoad="1"' in archive.read("xl/workbook.xml")
        if last := re.match(rb'<c r="([A-Z]+\d+)"', xml[xml.rfind(b"<c r=") :][:30]):
            _check_size(*_position(last[1].decode()), label)  # before the reader makes room for every cell up to it
        formulas = _FORMULA.findall(xml) if b"<f" in xml else []
        are_placeholders = asks_for_calculation and all(result in (b"", b"0") for _, _, result in formulas)
        found = {}
        for attributes, formula, result in formulas:
            reference = re.search(rb'\br="([A-Z]+\d+)"', attributes)
            if reference and (are_placeholders or not result) and b't="str"' not in attributes:
                found[_position(reference[1].decode())] = formula.decode().upper()
        return found


def _sheet_parts(path: Path, label: str) -> dict[str, str]:
    """Where an .xlsx file keeps each sheet. Empty for the other formats."""
    with zipfile.ZipFile(path) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise LimitError(f"{label} unpacks to more than {MAX_UNPACKED:,} bytes. Save it as CSV or Parquet.")
        if "xl/workbook.xml" not in archive.namelist():
            return {}
        links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    targets = {link.attrib["Id"]: "xl/" + link.attrib["Target"].lstrip("/").removeprefix("xl/") for link in links}
    return {
        sheet.attrib["name"]: targets[link]
        for sheet in sheets
        for attribute, link in sheet.attrib.items()
        if attribute.endswith("}id") and link in targets
    }


def _position(reference: str) -> tuple[int, int]:
    """B7 is row 6, column 1."""
    letters = reference.rstrip("0123456789")
    column = 0
    for letter in letters:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(reference[len(letters) :]) - 1, column - 1


def _check_size(last_row: int, last_column: int, label: str) -> None:
    if (last_row + 1) * (last_column + 1) > MAX_CELLS:
        raise LimitError(f"{label} spans more than {MAX_CELLS:,} cells. Delete stray cells, or save it as CSV.")


def _fill_merged(rows: list[list[Any]], ranges: list[Any], first_column: int) -> None:
    """A label that spans rows belongs to each. An amount does not, or it would be summed once for each."""
    for (top, left), (bottom, _) in ranges:
        if top < len(rows) and left < len(rows[top]):
            cell = rows[top][left]
            if left == first_column or not isinstance(cell, int | float):
                for row in rows[top + 1 : bottom + 1]:
                    row[left] = cell


def _decimal_marks(rows: list[list[Any]]) -> dict[int, str]:
    """For each column with stored fractions, the mark to write them with: that of any numbers typed as text there."""
    marks = {}
    for position, column in enumerate(zip(*rows, strict=True)):
        if any(type(cell) is float and not cell.is_integer() for cell in column):
            has_commas = any(type(cell) is str and _DECIMAL_COMMA.fullmatch(cell) for cell in column)
            marks[position] = "," if has_commas else "."
    return marks


def _text(cell: Any, mark: str) -> str:
    if type(cell) is str:
        return cell
    if type(cell) is float:
        return str(int(cell)) if cell.is_integer() and abs(cell) < 1e18 else repr(cell).replace(".", mark)
    if type(cell) is timedelta:
        minutes, seconds = divmod(round(cell.total_seconds()), 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return str(cell)


def _locate(rows: list[list[str]], start: int, position: int, cell: str) -> str:
    return next((f"row {at + 1}" for at in range(start, len(rows)) if rows[at][position].strip() == cell), "")


def _refuse_uncalculated(staged: Staged) -> None:
    firsts = ", ".join(f"first({name}) FILTER (prefix({name}, {literal(UNCALCULATED)}))" for name in staged.columns)
    for position, cell in enumerate(staged.fetch(f"SELECT {firsts} FROM staged")[0]):
        if cell:
            raise SourceError(
                f"{staged.place(position, cell)}: The formula ={cell.removeprefix(UNCALCULATED)} has no saved result. "
                "Open the workbook in a spreadsheet program, and save it again."
            )
