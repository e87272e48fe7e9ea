"""Small, time-limited looks at the rows, for the value index and for confirming keys."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from sqlglot import exp

from semql.database.engines.base import Deadline, Engine, Row
from semql.errors import ExecutionError
from semql.schema import Column, Table

LONGEST_CELL = 200  # characters; a longer cell is read only far enough to tell that it is longer
SEARCHED_ROWS = 100_000  # for the cells of a column that is mostly NULL


def select(table: Table, *items: exp.Expr) -> exp.Select:
    return exp.Select(expressions=list(items)).from_(exp.table_(table.name, table.namespace, quoted=True), copy=False)


def reference(name: str) -> exp.Column:
    return exp.column(name, quoted=True)


def as_string(column: Column) -> exp.Expr:
    return exp.cast(reference(column.name), "text")


def short_cell(column: Column, dialect: str, longest: int = LONGEST_CELL) -> exp.Expr:
    """The column, with long cells cut just past `longest` before they leave the database. A blob is its length."""
    cell, length = reference(column.name), exp.Literal.number(longest + 1)
    if column.kind == "blob":
        return exp.Length(this=cell)
    if dialect == "sqlite":  # where any column may hold anything
        cut = exp.Substring(this=cell.copy(), start=exp.Literal.number(1), length=length)
        return exp.case().when(exp.Length(this=cell.copy()) > longest, cut, copy=False).else_(cell, copy=False)
    return exp.Left(this=as_string(column), expression=length) if column.kind in ("text", "other") else cell


class Probe:
    """One query. Iterating gives the rows that arrive in time, and `finished` then says whether those were all.

    A database that cannot be reached at all raises `SourceError`, so that it is not taken for an empty one.
    """

    def __init__(self, engine: Engine, query: exp.Expr, seconds: float) -> None:
        self._engine, self._query, self._seconds = engine, query, seconds
        self.finished = False

    def __iter__(self) -> Iterator[Row]:
        if self._seconds > 0:
            sql = self._query.sql(self._engine.dialect, copy=False)
            with suppress(ExecutionError), self._engine.cursor(sql, Deadline(self._seconds)) as (_, rows):
                yield from rows
                self.finished = True


def filled_cells(
    engine: Engine, table: Table, column: Column, limit: int, seconds: float, longest: int = LONGEST_CELL
) -> list[Any]:
    """The first cells of a column that are not NULL."""
    first_rows = select(table, reference(column.name)).limit(SEARCHED_ROWS).subquery("t")
    query = exp.select(short_cell(column, engine.dialect, longest)).from_(first_rows)
    query = query.where(reference(column.name).is_(exp.null()).not_()).limit(limit)
    return [cell for (cell,) in Probe(engine, query, seconds)]


def literals(values: Iterable[Any]) -> Sequence[exp.Expr]:
    return [exp.Literal.number(v) if isinstance(v, int | float) else exp.Literal.string(str(v)) for v in values]
