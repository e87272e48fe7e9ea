"""What is known of the cells behind a reference, which is little where there are no rows to read."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property, reduce
from typing import TYPE_CHECKING, Any

from neural.grounding.trees import as_literal
from neural.linking.catalog import Catalog
from neural.text.units import UNITS, Unit, units_in_name
from semql import tree as t
from semql.database.cell_index import Quirks
from semql.schema import NUMERIC, Column, Table, name_words

if TYPE_CHECKING:
    from semql.database.cell_index import ValueIndex

_KEEP_THE_UNIT = ("sum", "avg", "min", "max", "any", "median", "percentile", "stddev")


@dataclass(frozen=True, eq=False)
class StoredColumn:
    """`samples` are some of its real values, and `complete` says that it has no others."""

    item: int
    table: Table
    column: Column
    samples: tuple[Any, ...]
    complete: bool
    has_nulls: bool
    quirks: Quirks

    def __str__(self) -> str:
        return f"{self.table.name}.{self.column.name}"

    @cached_property
    def words(self) -> list[str]:
        return name_words(self.column.name) + name_words(self.column.readable)

    @cached_property
    def fillers(self) -> tuple[Any, ...]:
        """The cells that stand for no value: '', 'N/A', '9999-12-31'."""
        return (*self.quirks.blanks, *self.quirks.placeholders, *self.quirks.sentinels)

    @cached_property
    def holds_numbers(self) -> bool:
        if self.quirks.numbers_as_text or self.is_money:
            return True
        if any(isinstance(cell, str) for cell in self.samples):
            return False
        return self.column.kind in NUMERIC or (self.column.kind == "other" and self.all_match(r"-?\d+(\.\d+)?"))

    @property
    def is_money(self) -> bool:
        """PostgreSQL's type, whose cells arrive as text."""
        return self.column.declared_type.lower() == "money"

    @property
    def is_interval(self) -> bool:
        return self.column.declared_type.lower().startswith("interval")

    @cached_property
    def units(self) -> list[Unit]:
        """What its unit may be, by its settings, its name, or a comment such as "in seconds"."""
        if self.column.unit:
            return UNITS.get(self.column.unit, [])
        commented = re.search(r"\bin (\w+)", self.column.comment.lower())
        named = units_in_name(name_words(self.column.name)) or units_in_name(name_words(self.column.readable))
        return named or UNITS.get(commented[1] if commented else "", [])

    @cached_property
    def largest(self) -> Decimal:
        """The size of the largest number among the samples, or 0."""
        numbers = (cell for cell in self.samples if isinstance(cell, int | float | Decimal) and math.isfinite(cell))
        return max((abs(Decimal(cell)) for cell in numbers), default=Decimal(0))

    def is_dwarfed_by(self, amount: Decimal) -> bool:
        return amount >= 10**6 and 0 < self.largest * 1000 < amount

    def all_match(self, pattern: str) -> bool:
        return bool(self.samples) and all(re.fullmatch(pattern, str(cell).strip()) for cell in self.samples)


class Columns:
    """The stored columns of one database, read as one question needs them."""

    def __init__(self, catalog: Catalog, cell_index: ValueIndex | None) -> None:
        self.catalog, self.schema, self.cell_index = catalog, catalog.schema, cell_index
        self._known: dict[t.Node, StoredColumn] = {}

    def of(self, value: t.Node) -> StoredColumn | None:
        """For a column, and for its least or greatest value."""
        while isinstance(value, t.Filtered | t.Per):
            value = value.value
        if isinstance(value, t.Aggregate) and value.function in ("min", "max"):
            value = value.value
        if isinstance(value, t.Output) and (meaning := self.schema.definition(value.name)):
            return self.of(meaning)
        if not isinstance(value, t.ColumnRef | t.Path):
            return None
        if value not in self._known:
            items = self.catalog.named_by([value])
            if not items:  # a JSON field inside a definition
                return None
            self._known[value] = self._read(value, items.pop())
        return self._known[value]

    def at(self, item: int) -> StoredColumn:
        stored = self.of(self.catalog.items[item].column_ref)
        assert stored is not None
        return stored

    def _read(self, value: t.ColumnRef | t.Path, item: int) -> StoredColumn:
        table, column = self.catalog.items[item]
        assert column is not None
        key = self.of(value.key) if isinstance(value, t.Path) else None
        has_no_row = bool(key and key.has_nulls)
        if self.cell_index is None:
            is_nullable = column.nullable and (column.name,) != table.primary_key
            return StoredColumn(item, table, column, (), False, is_nullable or has_no_row, Quirks())
        profile, quirks = self.cell_index.profile(table, column), self.cell_index.quirks(table, column)
        stored = StoredColumn(item, table, column, (), profile.complete, profile.has_nulls or has_no_row, quirks)
        fillers = set(map(str, stored.fillers))
        return replace(stored, samples=tuple(cell for cell in profile.samples if str(cell) not in fillers))

    def units(self, value: t.Node) -> list[Unit]:
        """The unit of a column, and of what is computed from it without changing its scale."""
        match value:
            case t.Percent() | t.Share() | t.Series("growth"):
                return UNITS["percent"]
            case t.Call("days_between"):
                return UNITS["days"]
            case t.Aggregate(function, inner) if function in _KEEP_THE_UNIT:
                return self.units(inner)
            case t.Filtered(inner) | t.Per(inner) | t.Series(_, inner) | t.Call("abs" | "round", (inner, *_)):
                return self.units(inner)
            case t.Arithmetic(operator, left, right) if not isinstance(left, t.Number) and not isinstance(
                right, t.Number
            ):
                first, second = self.units(left), self.units(right)
                if operator in ("*", "/") and first and second:
                    return []
                return first if operator == "/" else first or second
            case t.Output(name) if meaning := self.schema.definition(name):
                return self.units(meaning)
        stored = self.of(value)
        return stored.units if stored else []

    def nodes(self, query: t.Node, subqueries: bool = True) -> Iterator[t.Node]:
        """All nodes, with those of the definitions among them."""
        for node in query.walk(subqueries):
            yield node
            if isinstance(node, t.Output) and (meaning := self.schema.definition(node.name)):
                yield from self.nodes(meaning, subqueries)

    def tables(self, query: t.Node) -> list[Table]:
        """Those that a block or a value names, outside its subqueries, in the order of the text."""
        references = (node for node in self.nodes(query, False) if isinstance(node, t.ColumnRef | t.TableRef))
        items = (item for node in references for item in self.catalog.named_by([node]))
        return list(dict.fromkeys(self.catalog.items[item].table for item in items))

    def finest(self, tables: list[Table]) -> Table:
        """The one that has a row for each row of their join: the lines, in `line.qty * product.price`."""
        parents = {key.parent for table in tables for key in self.schema.keys_from(table) if key.parent is not table}
        return next((table for table in tables if table not in parents), tables[0])

    def is_aggregated(self, value: t.Node) -> bool:
        """A `per` value is a plain value of each row."""
        if isinstance(value, t.Output) and (meaning := self.schema.definition(value.name)):
            return self.is_aggregated(meaning)
        if isinstance(value, t.Per | t.Select | t.SetOperation):
            return False
        return isinstance(value, t.Aggregate | t.CountRows) or any(map(self.is_aggregated, value.children()))


def at_column(value: t.Value, change: Callable[[t.Value], t.Value]) -> t.Value:
    """Changes the column in `x`, `max(x)` or `max(x filter C)`."""
    if isinstance(value, t.Aggregate | t.Filtered | t.Per):
        return replace(value, value=at_column(value.value, change))
    return change(value)


def without(value: t.Value, cells: tuple[Any, ...]) -> t.Value:
    """NULL in place of these cells."""
    return reduce(lambda inner, cell: t.Call("nullif", (inner, as_literal(cell))), cells, value)


def as_number(value: t.Value, stored: StoredColumn) -> t.Value:
    """`cast(replace(nullif(x, ''), ',', '') as real)` for cells such as '1,200' and ''."""
    quirks = stored.quirks
    if stored.is_money or not stored.holds_numbers:
        return value

    def read(column: t.Value) -> t.Value:
        number = without(column, stored.fillers)
        if not quirks.numbers_as_text:
            return number
        changes = [(mark, "") for mark in quirks.number_marks]
        if quirks.decimal_comma:
            changes.append((",", "."))
        for old, new in changes:
            number = t.Call("replace", (number, t.String(old), t.String(new)))
        is_whole = stored.complete and stored.all_match(r"-?\d{1,18}")
        return t.Cast(number, t.Word("integer" if is_whole else "real"))

    return at_column(value, read)
