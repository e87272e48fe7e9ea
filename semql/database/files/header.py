"""Finding the header among a table's first rows.

Sales report                      a title
Exported:   2024-03-01            details
            Sales                 a group's name
Region      Net         Weight    the header
            (EUR)       (kg)      units
North       1200        3.5
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from semql.database.files.cells.dates import looks_like_date
from semql.database.files.cells.forms import NULLS
from semql.database.files.cells.numbers import CURRENCY, looks_like_number
from semql.database.files.options import Options
from semql.database.files.staging import counted, shown
from semql.errors import SourceError

HEAD_ROWS = 100
_UNIT = re.compile(rf"[(\[].{{1,15}}[)\]]|{CURRENCY}|%|°[CF]|[km]?g|[kcm]?m|m?l|m?s|h|min|kWh?|pcs|units")
_YEAR = re.compile(r"(19|20)\d\d")

NumberedRow = tuple[int, list[str]]  # with its line in a file, or its row in a sheet


@dataclass
class Header:
    """`start` is how many rows stand above the data. A column with no name has an empty one."""

    names: list[str]
    start: int
    units: dict[int, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def find_header(head: list[NumberedRow], label: str, options: Options) -> Header:
    rows = [[" ".join(cell.split()) for cell in cells] for _, cells in head]
    layout = _Layout(rows)
    if options.header_row == 0:
        return Header([""] * max(map(len, rows)), 0)
    if options.header_row:
        at = next((at for at, (line, _) in enumerate(head) if line == options.header_row and any(rows[at])), None)
        if at is None:
            raise SourceError(f"{label}: header_row is {options.header_row}, but that row is empty or missing.")
        return Header(rows[at], at + 1)

    at = layout.likeliest_header()
    above = [row for row in rows[:at] if any(row)]
    if layout.is_data(at):
        if above:
            problem = f"The first full row, {shown(', '.join(rows[at]))}, looks like data and not like column names."
            raise options.refusal(f"{label}, row {head[at][0]}", problem, "Set header_row (0 for none) or separator")
        note = "the first row looks like data, so the columns are numbered (header_row = 1 takes it for their names)"
        return Header([""] * max(map(len, rows)), at, notes=[note])
    header = Header(_names(rows[at], rows[at - 1] if at else []), at + 1)
    if above:
        title = shown(next(filter(None, above[0])))
        header.notes.append(f"left out {counted(len(above), 'row')} above the header, from {title}")
    if at + 1 < len(rows) and layout.is_units(rows[at + 1]):
        header.units = {position: cell.strip("()[]") for position, cell in enumerate(rows[at + 1]) if cell}
        header.start += 1
        header.notes.append("the row below the header is read as units")
    return header


def distinct_names(names: Iterable[str]) -> list[str]:
    """`a, A, ""` become `a, A_2, column_3`. SQL does not tell names apart by their letter case."""
    given = [name or f"column_{position}" for position, name in enumerate(names, 1)]
    reserved, taken = {name.casefold() for name in given}, set[str]()
    distinct = []
    for name in given:
        chosen, number = name, 1
        while chosen.casefold() in taken or (number > 1 and chosen.casefold() in reserved):
            number += 1
            chosen = f"{name}_{number}"
        taken.add(chosen.casefold())
        distinct.append(chosen)
    return distinct


def _names(row: list[str], above: list[str]) -> list[str]:
    """Under a row of group names, a missing name is the one above it, and a repeated one gets its group's."""
    is_groups = _filled(above) > 1 or (any(above) and not above[0] and bool(row[0]))
    if not is_groups or above[0].endswith(":"):
        return row
    names, group = [], ""
    for name, upper in zip(row, above + [""] * len(row), strict=False):
        group = upper or group
        if name and row.count(name) > 1:
            names.append(f"{group} {name}".strip())
        else:
            names.append(name or upper)
    return names


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))


def is_value(cell: str) -> bool:
    return looks_like_number(cell) or looks_like_date(cell)


def _is_label(cell: str) -> bool:
    return bool(cell) and not is_value(cell) and cell.lower() not in NULLS


class _Layout:
    """`width` is how many cells a full row has. `valued` holds the positions of columns of numbers or dates."""

    def __init__(self, rows: list[list[str]]) -> None:
        self.rows = rows
        self.used = [at for at, row in enumerate(rows) if any(row)]
        widths = sorted(_filled(rows[at]) for at in self.used)
        self.width = widths[len(widths) * 3 // 4]
        full = [rows[at] for at in self.used if self._is_full(rows[at])]
        self.body = full[1:][-30:]
        self.valued = [position for position in range(max(map(len, rows))) if self._mostly_values(position)]

    def _is_full(self, row: list[str]) -> bool:
        return _filled(row) * 2 > self.width and not row[0].startswith("# ")

    def _cells(self, position: int) -> list[str]:
        return [row[position] for row in self.body if position < len(row) and row[position]]

    def _mostly_values(self, position: int) -> bool:
        cells = self._cells(position)
        values = sum(map(is_value, cells))
        return values > 0 and values >= sum(map(_is_label, cells))

    def _over_values(self, row: list[str]) -> list[str]:
        return [row[position] for position in self.valued if position < len(row) and row[position]]

    def likeliest_header(self) -> int:
        best = next((at for at in self.used if self._is_full(self.rows[at])), self.used[0])
        if best and self.is_data(best) and self._names_values(best - 1, len(self.rows[best])):
            return best - 1
        for at in [at for at in self.used if at > best][:20]:
            if self._is_better(at, best):
                best = at
            elif _filled(self.rows[at]) >= max(self.width, 3):
                break  # the data has begun
        return best

    def _names_values(self, at: int, length: int) -> bool:
        """Whether a row with many empty cells is a header all the same. A title has only its first cell."""
        row = self.rows[at]
        return len(row) == length and any(row[1:]) and any(map(_is_label, self._over_values(row)))

    def _is_better(self, at: int, best: int) -> bool:
        row, earlier = self.rows[at], self.rows[best]
        if row == earlier or self.is_units(row) or not self._is_names(row):
            return False
        is_apart = not any(self.rows[at - 1])
        is_detail = next(filter(None, earlier)).endswith(":") or not self._is_names(earlier)
        if not any(map(_is_label, self._over_values(row))) and not self._is_periods(row):
            return (is_apart or is_detail) and _filled(row) > _filled(earlier) and _filled(earlier) <= 2
        if _filled(row) == _filled(earlier):
            is_repeated = len(set(filter(None, earlier))) < _filled(earlier) and at == best + 1
            return is_detail or is_repeated or (is_apart and not any(map(any, self.rows[best + 1 : at])))
        return _filled(row) > _filled(earlier)

    def _is_names(self, row: list[str]) -> bool:
        return self._is_periods(row) or not any(map(is_value, row))

    def _is_periods(self, row: list[str]) -> bool:
        """Years or dates as the names of columns that hold something else."""
        periods = {position: cell for position, cell in enumerate(row) if is_value(cell)}
        for is_period in (_YEAR.fullmatch, looks_like_date):
            if periods and all(map(is_period, periods.values())):
                return not any(all(map(is_period, self._cells(position))) for position in periods)
        return False

    def is_data(self, at: int) -> bool:
        cells = self._over_values(self.rows[at])
        is_numbered = self.rows[at] == [str(number) for number in range(len(self.rows[at]))]  # as pandas names columns
        return bool(cells) and all(map(is_value, cells)) and not self._is_periods(self.rows[at]) and not is_numbered

    def is_units(self, row: list[str]) -> bool:
        over_values = self._over_values(row)
        if not any(map(_UNIT.fullmatch, over_values)) or any(map(is_value, row)):
            return False
        return len(over_values) == _filled(row) or all(_UNIT.fullmatch(cell) for cell in row if _is_label(cell))
