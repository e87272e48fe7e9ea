"""Taking out the rows that are not data: empty ones, repeated headers, totals, and notes below the table.

    Customer        Net                     Customer        Net
    Acme            10                      Acme            10
    Total Wine      20          becomes     Total Wine      20
    Total           30
    Source: CRM

A label only makes a row a suspect. It goes if its numbers add up, or if it lacks what the rows of data have.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from semql.database.engines.duckdb_access import literal
from semql.database.files.cells.forms import NULLS, TEXT, matching
from semql.database.files.cells.numbers import looks_like_number
from semql.database.files.columns import Choice, choose_forms
from semql.database.files.header import is_value
from semql.database.files.staging import Staged, counted, shown

UNCALCULATED = "\u2063="  # starts a formula whose result the workbook does not hold; no user types this character
FOOT_ROWS = 20
_EARLIER_TOTALS = 200  # a total of totals reaches back over at most this many

_TOTAL = (
    "(?:grand |sub[- ]?|overall )?totals?|sum|total g[ée]n[ée]ral|sous-total|totaal|totale|totalt|summa|suma|razem"
    "|(?:gesamt|zwischen)?summe|gesamt(?:ergebnis)?|insgesamt|итого|всего|合計|合计|总计|小計|小计"
)
_STATISTIC = "average|avg|mean|median|count|min|max|minimum|maximum"
_PLAIN_TOTAL = re.compile(rf"(?i)\W*(?:{_TOTAL})\W*(?:\(.*\))?")
SUMMARY_LABEL = rf"(?i:[*= ]*(?:{_TOTAL})(?:[ :*(].*)?|.* (?:sub)?totals?:?|(?:{_STATISTIC}):?)"
_NOTE = re.compile(
    r"(?i)[*†©`]|#\s|\(?\d+ (rows?|records?)\b|(notes?|sources?)\b.|.*:$"
    r"|(generated|exported|printed|prepared|created|updated|last updated|confidential|copyright|page \d|end of)\b"
)


class _Row(NamedTuple):
    id: int
    cells: tuple[str | None, ...]

    @property
    def filled(self) -> dict[int, str]:
        return {position: cell for position, cell in enumerate(self.cells) if cell}

    @property
    def label(self) -> tuple[int, str] | None:
        return next(((at, cell) for at, cell in self.filled.items() if re.fullmatch(SUMMARY_LABEL, cell)), None)

    def __str__(self) -> str:
        return shown(self.label[1] if self.label else ", ".join(self.filled.values()))


def remove_extra_rows(staged: Staged) -> tuple[list[Choice], bool]:
    """Returns the forms of the rows that stay, and whether any row with something in it was taken out."""
    notes_before = len(staged.notes)
    _remove(staged, list(_foot_notes(staged)), "note", " below the table")
    _remove_fillers(staged)
    suspects = _suspects(staged) if staged.options.totals is not False else []
    if not suspects:
        return choose_forms(staged), len(staged.notes) > notes_before

    staged.connection.execute(
        f"CREATE OR REPLACE TEMP TABLE suspects AS SELECT unnest({[row.id for row in suspects]}) AS id"
    )
    choices = choose_forms(staged, "rowid NOT IN (FROM suspects)")
    totals = list(_Totals(staged, choices, suspects).confirmed())
    _remove(staged, totals, "row", " of totals")
    has_removed = len(staged.notes) > notes_before
    if kept := set(suspects) - set(totals):
        choices = choose_forms(staged)
        if named := [row for row in kept if row.label and _PLAIN_TOTAL.fullmatch(row.label[1])]:
            staged.note(f"rows named {min(named)} are kept as data (totals = true leaves them out)")
    return choices, has_removed


def _rows(staged: Staged, clauses: str) -> list[_Row]:
    return [_Row(row[0], row[1:]) for row in staged.fetch(f"SELECT rowid, * FROM staged {clauses}")]


def _remove(staged: Staged, rows: list[_Row], noun: str, detail: str = "") -> None:
    if rows:
        staged.fetch(f"DELETE FROM staged WHERE rowid IN (SELECT unnest({[row.id for row in rows]}))")
        listed = ", ".join(map(str, rows[:3])) + (" and so on" if len(rows) > 3 else "")
        staged.note(f"left out {counted(len(rows), noun)}{detail}: {listed}")


def _remove_fillers(staged: Staged) -> None:
    columns = staged.columns
    staged.fetch(f"DELETE FROM staged WHERE coalesce({', '.join(columns)}) IS NULL")
    if len(columns) > 1:
        named = [(column, name) for column, name in zip(columns, staged.names, strict=True) if name]
        repeated = " AND ".join(f"{column} = {literal(name)}" for column, name in named) or "false"
        joined = f"concat({', '.join(columns)})"
        ruled = f"(prefix(c0, '--') OR prefix(c0, '==')) AND {matching('[-=]{4,}', joined)}"
        comment = f"prefix(c0, '# ') AND coalesce({', '.join(columns[1:])}) IS NULL"
        _remove(staged, _rows(staged, f"WHERE {repeated}"), "repeated header")
        _remove(staged, _rows(staged, f"WHERE ({ruled}) OR ({comment})"), "line", " with no data")


def _foot_notes(staged: Staged) -> Iterator[_Row]:
    """The last rows, where they have a cell or two, and stand apart from the table or are worded as notes."""
    width = len(staged.names)
    if width == 1:
        return
    last_id = staged.fetch(f"SELECT max(rowid) FROM staged WHERE coalesce({', '.join(staged.columns)}) IS NOT NULL")
    last = last_id[0][0] or 0
    rows = _rows(staged, f"WHERE rowid BETWEEN {last - FOOT_ROWS} AND {last} ORDER BY rowid")
    start = len(rows)
    while start and _may_be_note(rows[start - 1]):
        start -= 1
    if not start:
        return  # a table of sparse rows
    data = [row for row in rows[:start] if not row.label]
    is_apart = rows[start - 1].label is not None
    for row in rows[start:]:
        if not row.filled:
            is_apart = True
            continue
        position, text = next(iter(row.filled.items()))
        above = [cell for other in data if (cell := other.cells[position])]
        is_under_values = bool(above) and all(map(is_value, above))
        is_sentence = len(text.split()) > max([2, *(len(cell.split()) for cell in above)])
        if _NOTE.match(text) or is_under_values or (is_apart and is_sentence):
            is_apart = True
            yield row


def _may_be_note(row: _Row) -> bool:
    cells = list(row.filled.values())
    if not cells:
        return True
    if len(cells) == 1:
        return not is_value(cells[0])
    return len(cells) == 2 and not row.label and _NOTE.match(cells[0]) is not None and cells[0].endswith(":")


def _suspects(staged: Staged) -> list[_Row]:
    """The rows that are labelled as totals, and a last row that has only numbers and gaps."""
    if len(staged.names) == 1:
        return []
    labelled = " OR ".join(matching(SUMMARY_LABEL, column) for column in staged.columns)
    rows = [row for row in _rows(staged, f"WHERE {labelled} ORDER BY rowid") if row.label]
    for last in _rows(staged, "WHERE rowid = (SELECT max(rowid) FROM staged)"):
        cells = last.filled.values()
        if None in last.cells and all(looks_like_number(cell) or cell.startswith(UNCALCULATED) for cell in cells):
            rows.append(last)
    return rows


class _Totals:
    """Judges the suspects by the other rows. `described` holds the columns of text or dates that those always fill."""

    def __init__(self, staged: Staged, choices: list[Choice], suspects: list[_Row]) -> None:
        self.staged, self.suspects = staged, suspects
        self.forms = [choice.form for choice in choices]
        self.numeric = [at for at, form in enumerate(self.forms) if form.type in ("BIGINT", "DOUBLE")]
        counts = ", ".join(f"count({column})" for column in staged.columns)
        self.count, self.last_id, *filled = staged.fetch(
            f"SELECT count(*), coalesce(max(rowid), -1), {counts} FROM staged WHERE rowid NOT IN (FROM suspects)"
        )[0]
        self.described = {at for at, count in enumerate(filled) if count == self.count and at not in self.numeric}

    def confirmed(self) -> Iterator[_Row]:
        if not self.numeric:
            return
        measured, whole = self._measured()
        starts = [[0.0] * len(self.numeric)]  # the running sums at which a group of rows may have begun
        kept = starts[0]  # the sums of the suspects that turned out to be data
        has_closed = False  # whether a total below the last row of data has been passed
        for row, (numbers, running) in zip(self.suspects, measured, strict=True):
            running = [a + b for a, b in zip(running, kept, strict=True)]
            spans = [[a - b for a, b in zip(running, start, strict=True)] for start in starts[-_EARLIER_TOTALS:]]
            is_closing = row.id > self.last_id
            sums = [running, whole, *spans]
            if is_closing and row.label and row.label[1].lower().startswith(("av", "mean")):
                sums = [[total / max(self.count, 1) for total in whole]]
            if (is_closing and has_closed) or self._is_total(row, numbers, sums):
                has_closed = is_closing
                starts.append(running)
                yield row
            else:
                kept = [a + (b or 0) for a, b in zip(kept, numbers, strict=True)]

    def _measured(self) -> tuple[list[tuple[list[float | None], list[float]]], list[float]]:
        """Each suspect's numbers with the sums of the other rows above it, and the sums of all other rows."""
        values = ", ".join(f"CAST({self._number(at)} AS DOUBLE) AS n{at}" for at in self.numeric)
        sums = ", ".join(f"coalesce(sum(n{at}) FILTER (NOT is_suspect) OVER above, 0)" for at in self.numeric)
        *rows, last = self.staged.fetch(f"""
            SELECT [{", ".join(f"n{at}" for at in self.numeric)}], [{sums}]
            FROM (SELECT rowid AS id, rowid IN (FROM suspects) AS is_suspect, {values} FROM staged
                UNION ALL BY NAME SELECT max(rowid) + 1 AS id, true AS is_suspect FROM staged)
            WINDOW above AS (ORDER BY id ROWS UNBOUNDED PRECEDING) QUALIFY is_suspect ORDER BY id""")
        return [(numbers, running) for numbers, running in rows], last[1]

    def _number(self, position: int) -> str:
        """A total may have decimals or thousands marks where no row above it has."""
        cell = f"c{position}"
        return f"coalesce({self.forms[position].sql(cell)}, TRY_CAST(replace({cell}, ',', '') AS DOUBLE))"

    def _is_total(self, row: _Row, numbers: list[float | None], sums: list[list[float]]) -> bool:
        agreements = [[_is_sum(number, span[at]) for at, number in enumerate(numbers) if number] for span in sums]
        adds_up = any(map(any, agreements))
        all_add_up = adds_up and any(map(all, agreements))
        adds_up |= any(cell.startswith(UNCALCULATED + "SU") for cell in row.filled.values())  # SUM or SUBTOTAL
        given = {at for at, cell in row.filled.items() if cell.lower() not in NULLS}
        has_gaps = bool(self.described - given)
        if row.label is None:
            return adds_up and has_gaps and self.count > 1
        position, label = row.label
        if self.forms[position] is not TEXT:  # among numbers or dates, but elsewhere in a full row it is a wrong value
            return adds_up or position == min(given) or bool(self.described - given - {position})
        is_closing = row.id > self.last_id
        is_bare = not (given - {position} - set(self.numeric))
        if not _PLAIN_TOTAL.fullmatch(label):  # "North total", but also "Total Wine" and "Max"
            is_telling = is_bare and (is_closing or label.lower().endswith("total"))
            return (has_gaps and (adds_up or (is_bare and is_closing))) or (adds_up and is_telling)
        if has_gaps or self.staged.options.totals or (adds_up and (is_bare or is_closing)) or all_add_up:
            return True
        if is_closing and is_bare:
            raise self.staged.options.refusal(
                self.staged.place(position, label),
                f"The last row is named {shown(label)}, but its numbers are not the sums of the rows above.",
                "To leave it out set totals = true, and to keep it as data set totals = false,",
            )
        return False


def _is_sum(number: float, total: float) -> bool:
    """Within a few cents, since the rows may have been rounded after they were summed."""
    return math.isclose(number, total, rel_tol=1e-9, abs_tol=min(0.051, abs(number) / 1000))
