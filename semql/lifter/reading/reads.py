"""What the readers of functions, conditions and aggregates may ask of the reader of a block."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from semql.compiler.ir.bound import Expr, SortKey
from semql.lifter.reading.number_types import NumberTypes
from semql.lifter.reading.syntax import Sql

# The dialects whose functions are checked against the engine itself, and those known from their manuals.
TESTED = frozenset({"sqlite", "duckdb", "postgres", "mysql"})
KNOWN = TESTED | {"spark", "databricks", "trino", "presto", "athena", "bigquery", "snowflake"}


class Reads(Protocol):
    dialect: str
    types: NumberTypes
    windows: dict[str, Sql]  # the WINDOW clause, by case-folded name

    def value(self, node: Sql) -> Expr: ...

    def condition(self, node: Sql) -> Expr: ...

    def sort_key(self, node: Sql) -> SortKey: ...

    def repeated(self, value: Expr, times: int) -> Expr:
        """The value, for a form that writes it several times. Nesting multiplies that, so it counts towards a limit."""


Readers = dict[type, Callable[[Sql, Reads], Expr]]  # by the type of sqlglot's node
