"""What the rows say about a possible key. Without rows, or without time left, they say nothing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlglot import exp

from semql.database.engines.base import Deadline, Engine, Row
from semql.database.probes import Probe, literals, reference, select, short_cell
from semql.schema import Column, Table

QUERY_SECONDS = 1.0
FIRST_ROWS = 1000
CHECKED = 100  # distinct values looked up in a parent that is longer than its first rows


class Sample(NamedTuple):
    """The distinct values in a column's first rows, as text, and the number of those rows that hold one."""

    values: dict[str, Any]
    filled: int
    whole: bool

    @property
    def is_unique(self) -> bool:
        return len(self.values) == self.filled


class Evidence:
    def __init__(self, engine: Engine | None, seconds: float) -> None:
        self._engine = engine
        self._deadline = Deadline(seconds)
        self._samples: dict[tuple[Table, Column], Sample] = {}

    def _ask(self, query: exp.Expr) -> list[Row] | None:
        assert self._engine is not None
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

    def containment(self, child: Sample, table: Table, column: Column) -> float | None:
        """The share of the child's values that the parent's column holds, or None where that is unknown."""
        parent = self.sample(table, column)
        if not child.values or not parent.values:
            return None
        share = len(child.values.keys() & parent.values.keys()) / len(child.values)
        if parent.whole or share == 1:
            return share
        asked = list(child.values.values())[:: -(-len(child.values) // CHECKED)]
        key = reference(column.name)
        rows = self._ask(select(table, key).distinct().where(key.isin(*literals(asked))).limit(len(asked)))
        return None if rows is None else len(rows) / len(asked)


def _text(cell: Any) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
