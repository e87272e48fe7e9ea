"""What the checks of one query share: the schema, the rows, the derived tables, and the findings so far."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from semql.checks.findings import FaultKind, Finding
from semql.checks.rows import Rows
from semql.compiler.ir.blocks import Block, Relation
from semql.compiler.ir.bound import Expr, Field, Measure, Source
from semql.errors import LimitError
from semql.schema import Column, Schema, Table

MOST_FINDINGS = 50


class Stripped(NamedTuple):
    """A schema without its standing filters, which SQL does not state, and the same tables without foreign keys."""

    unfiltered: Schema
    keyless: Schema


@lru_cache(maxsize=32)
def stripped(schema: Schema) -> Stripped:
    unfiltered = schema.without_filters()
    return Stripped(unfiltered, unfiltered.with_keys(()))


class Inspection:
    def __init__(self, schema: Schema, rows: Rows) -> None:
        self.schema, self.rows = schema, rows
        self.findings: dict[Finding, None] = {}
        self.mended: set[Finding] = set()
        self._derived: dict[Column, tuple[Relation, int]] = {}

    def report(self, kind: FaultKind, message: str, *, is_mended: bool = False) -> None:
        """A block that is merged into another is checked again, and its findings count once."""
        if len(self.findings) == MOST_FINDINGS:
            raise LimitError(f"It has more than {MOST_FINDINGS} findings.")
        finding = Finding(kind, message)
        self.findings[finding] = None
        if is_mended:
            self.mended.add(finding)

    def note_derived(self, table: Table, relation: Relation) -> None:
        self._derived.update({column: (relation, place) for place, column in enumerate(table.columns)})

    def query_of(self, source: Source) -> Relation | None:
        """The subquery or CTE that the source reads. None for a table or a view."""
        return self._derived[source.table.columns[0]][0] if source.table.columns[0] in self._derived else None

    def place_of(self, field: Field) -> int:
        """Which item of its query a column of a derived table is."""
        return self._derived[field.column][1]

    def stored(self, value: Expr) -> Field | None:
        """The column of a table or a view whose cells the value passes on, through any derived tables."""
        if type(value) is Measure and value.function in ("min", "max", "any") and value.value:
            return self.stored(value.value)
        if type(value) is not Field:
            return None
        query = self.query_of(value.source)
        if query is None:
            return value
        return self.stored(query.items[self.place_of(value)]) if isinstance(query, Block) else None
