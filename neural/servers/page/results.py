"""The turns that the page can still act on, and the first rows of each. No result is ever held whole."""

from __future__ import annotations

import heapq
import itertools
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from neural.session import Turn
from semql.display.answers import Presentation, present
from semql.display.cells import is_number
from semql.display.charts import MOST_POINTS, Chart, chart_of
from semql.display.escaping import as_text
from semql.english import unaccented
from semql.errors import SemQLError

if TYPE_CHECKING:
    from semql.database import Database
    from semql.database.engines.base import Row

SHOWN_ROWS = 500
KEPT_TURNS = 200


@dataclass(frozen=True)
class FirstRows:
    presentation: Presentation
    rows: list[Row]
    is_whole: bool
    chart: Chart | None


@dataclass
class Kept:
    turn: Turn
    first: FirstRows | None = None

    def run(self, database: Database, cancel: threading.Event) -> FirstRows:
        shown = present(self.turn.chosen.query, database, cancel)
        may_have_chart = any(field.is_measure for field in shown.fields)
        with shown.stream(database, cancel) as stream:
            rows = list(itertools.islice(stream, 1 + (MOST_POINTS if may_have_chart else SHOWN_ROWS)))
        chart = chart_of(shown, rows, self.turn.chosen.reading)
        self.first = FirstRows(shown, rows[:SHOWN_ROWS], len(rows) <= SHOWN_ROWS, chart)
        return self.first

    def result(self) -> FirstRows:
        if self.first is None:
            raise SemQLError("This query has not been run yet.")
        return self.first

    def sorted_rows(self, place: int, descending: bool, database: Database, cancel: threading.Event) -> list[Row]:
        """The first rows of the whole result in that order, and not just the rows on the page in another order."""
        first = self.result()
        if not 0 <= place < len(first.presentation.fields):
            raise SemQLError(f"The result has no column {place}.")
        field = first.presentation.fields[place]
        names = [name.lower() for name in field.order]

        def top(rows: Iterable[Row]) -> list[Row]:
            pick = heapq.nlargest if descending else heapq.nsmallest
            return pick(SHOWN_ROWS, rows, key=lambda row: _sort_key(row[place], descending, names))

        if first.is_whole:
            return top(first.rows)
        with first.presentation.stream(database, cancel) as rows:
            return top(rows)


def _sort_key(cell: Any, descending: bool, names: list[str]) -> tuple[int, Any]:
    """Numbers come before text, and NULL is last either way. `names` are months or weekdays, in their order."""
    if cell is None:
        return (-1 if descending else 2), 0
    if is_number(cell):
        return 0, cell
    text = unaccented(as_text(cell))
    return next(((0, at) for at, name in enumerate(names) if name.startswith(text)), (1, text))


class Turns:
    """By number, for all of a server's tabs. The oldest are forgotten."""

    def __init__(self) -> None:
        self._kept: dict[int, Kept] = {}
        self._numbers = itertools.count(1)
        self._lock = threading.Lock()

    def add(self, turn: Turn) -> int:
        with self._lock:
            number = next(self._numbers)
            self._kept[number] = Kept(turn)
            self._kept.pop(number - KEPT_TURNS, None)
        return number

    def find(self, number: int | None) -> Kept | None:
        return self._kept.get(number or 0)

    def __getitem__(self, number: int) -> Kept:
        kept = self.find(number)
        if kept is None:
            raise SemQLError("This answer is too old to act on. Ask the question again.")
        return kept
