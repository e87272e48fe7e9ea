"""What is known of the cells behind a reference, which is nothing where there are no rows to read."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any, NamedTuple

from neural.linking.catalog import Catalog
from semql import tree as t
from semql.schema import Column, Table

if TYPE_CHECKING:
    from semql.database.cell_index import ValueIndex


class Misfit(Exception):
    """A value that its column cannot hold, such as a name compared with a price."""


class Held(NamedTuple):
    item: int
    table: Table
    column: Column
    samples: tuple[Any, ...]  # without blank texts
    complete: bool
    has_nulls: bool

    def all_match(self, pattern: str) -> bool:
        return bool(self.samples) and all(re.fullmatch(pattern, str(cell).strip()) for cell in self.samples)


class Cells:
    def __init__(self, catalog: Catalog, values: ValueIndex | None) -> None:
        self.catalog, self.values = catalog, values
        self._known: dict[t.Node, Held] = {}

    def of(self, value: t.Node) -> Held | None:
        """For a column, and for its least or greatest value."""
        if isinstance(value, t.Aggregate) and value.function in ("min", "max"):
            value = value.value
        if not isinstance(value, t.ColumnRef | t.Path):
            return None
        if value not in self._known:
            item = self.catalog.resolve(value)
            table, column = self.catalog.items[item]
            assert column is not None
            samples: tuple[Any, ...]
            has_nulls, samples, complete = column.nullable and (column.name,) != table.primary_key, (), False
            if self.values:
                has_nulls, samples, complete = self.values.profile(table, column)[:3]
            if isinstance(value, t.Path):
                key = self.of(value.key)
                has_nulls = has_nulls or bool(key and key.has_nulls)
            filled = tuple(cell for cell in samples if str(cell).strip())
            self._known[value] = Held(item, table, column, filled, complete, has_nulls)
        return self._known[value]
