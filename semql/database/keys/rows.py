"""What the rows say about a possible key. Without rows, or without time left, they say nothing."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlglot import exp

from semql.database.engines.base import Deadline, Engine, Row
from semql.database.probes import Probe, literals, reference, select, short_cell
from semql.schema import Column, ForeignKey, Table

QUERY_SECONDS = 1.0
FIRST_ROWS = 1000
CHECKED = 100  # distinct values looked up in a parent that is longer than its first rows
MOST_TYPES = 200


class Sample(NamedTuple):
    """The distinct cells in a column's first rows, by their text, and the number of those rows that hold one."""

    cells: dict[str, Any]
    filled: int
    whole: bool

    @property
    def is_unique(self) -> bool:
        return len(self.cells) == self.filled


class KeyRows:
    """No cell of a secret column is fetched. The database compares those itself."""

    def __init__(self, engine: Engine | None, seconds: float) -> None:
        self._engine = engine
        self._deadline = Deadline(seconds)
        self._samples: dict[tuple[Table, Column], Sample] = {}

    def _ask(self, query: exp.Expr) -> list[Row] | None:
        if self._engine is None:
            return None
        probe = Probe(self._engine, query, min(self._deadline.left(), QUERY_SECONDS))
        rows = list(probe)
        return rows if probe.finished else None

    def read(self, table: Table, columns: Sequence[Column]) -> None:
        """Samples the columns that are still unread, in one query."""
        unread = [column for column in columns if (table, column) not in self._samples and not column.secret]
        rows = None
        if unread and self._engine and not self._deadline.passed():
            items = (short_cell(column, self._engine.dialect) for column in unread)
            rows = self._ask(select(table, *items).limit(FIRST_ROWS + 1, copy=False))
        for position, column in enumerate(unread):
            cells = [row[position] for row in rows or () if row[position] not in (None, "")]
            whole = rows is not None and len(rows) <= FIRST_ROWS
            self._samples[table, column] = Sample({_text(cell): cell for cell in cells}, len(cells), whole)

    def sample(self, table: Table, column: Column) -> Sample:
        self.read(table, [column])
        return self._samples.get((table, column), Sample({}, 0, False))

    def texts(self, table: Table, column: Column) -> list[str]:
        """The different texts of a column that has few: all if time allows, else those of its first rows."""
        sample = self.sample(table, column)
        cells = list(sample.cells.values())
        if cells and not sample.whole:
            rows = self._ask(select(table, reference(column.name)).distinct().limit(MOST_TYPES))
            cells = [cell for (cell,) in rows] if rows else cells
        return [cell for cell in cells if isinstance(cell, str)]

    def containment(self, child: Table, column: Column, parent: Table, key: Column) -> float | None:
        """The share of the child's values that the parent's column holds, or None where that is unknown."""
        if column.secret or key.secret:
            return self.joined_share(ForeignKey(child, (column.name,), parent, (key.name,)))
        own, theirs = self.sample(child, column), self.sample(parent, key)
        if not own.cells or not theirs.cells:
            return None
        share = len(own.cells.keys() & theirs.cells.keys()) / len(own.cells)
        if theirs.whole or share == 1:
            return share
        asked = list(own.cells.values())[:: math.ceil(len(own.cells) / CHECKED)]
        is_asked = reference(key.name).isin(*literals(asked))
        rows = self._ask(select(parent, reference(key.name)).distinct().where(is_asked).limit(len(asked)))
        return None if rows is None else len(rows) / len(asked)

    def joined_share(self, key: ForeignKey) -> float | None:
        """The share of the child's first rows that the key joins to a parent, or None where that is unknown."""
        if self._engine is None or self._deadline.passed():
            return None
        tests: list[exp.Expr] = [reference(name).is_(exp.null()).not_() for name in key.columns]
        if key.when:
            tests.append(reference(key.when[0]).eq(exp.Literal.string(key.when[1])))
        first_rows = (
            select(key.child, *map(reference, key.columns)).where(*tests).limit(CHECKED).subquery("semql_child")
        )
        pairs = zip(key.references, key.columns, strict=True)
        same = (reference(theirs).eq(exp.column(own, "semql_child", quoted=True)) for theirs, own in pairs)
        has_parent = exp.Exists(this=select(key.parent, exp.Literal.number(1)).where(*same))
        rows = self._ask(exp.select(exp.case().when(has_parent, "1").else_("0")).from_(first_rows))
        return sum(joined for (joined,) in rows) / len(rows) if rows else None

    def is_unique(self, table: Table, name: str) -> bool:
        """Whether all rows were counted in time, and no two hold the same value."""
        counts = exp.Count(this=reference(name)), exp.Count(this=exp.Distinct(expressions=[reference(name)]))
        rows = self._ask(select(table, *counts))
        return bool(rows and rows[0][0] == rows[0][1] > 0)


def _text(cell: Any) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def is_distinctive(child: Sample, parent: Sample, is_hinted: bool, is_an_id: bool) -> bool:
    """Whether values lie in a key in a way that chance does not explain, as it does for any small numbers.

    A column that `is_an_id` of something else fits by chance in any even run, such as 110, 120, 130.
    """
    if len(child.cells) < 3 or not child.cells.keys() <= parent.cells.keys():
        return False
    if not all(text.isdecimal() for text in parent.cells):
        return not all(text.isdecimal() or len(text) < 2 for text in child.cells)
    largest = max(map(int, child.cells))
    numbers = sorted({number for number in map(int, parent.cells) if number <= largest})
    start = numbers[0] if is_an_id else 0
    step = math.gcd(*(number - start for number in numbers)) if is_an_id else 1
    density = len(numbers) / ((largest - start) // max(step, 1) + 1)
    is_sparse = density < 0.5 and density ** len(child.cells) < 1e-4
    return is_sparse or (is_hinted and len(child.cells) >= len(parent.cells) / 2)
