"""The table that a `with` definition makes."""

from __future__ import annotations

from collections.abc import Iterator

from semql.compiler.ir.bound import ROW, Block, Expr, Field, Measure, Relation, measures_in, unused
from semql.compiler.ir.kinds import column_kind_of
from semql.compiler.planner.dependencies import Dependencies
from semql.schema import Column, Table


def own_name(item: Expr) -> str | None:
    """The name that a selected value has without `as`."""
    if type(item) is Measure and item.function == "any":
        item = item.value
    return item.column.name if type(item) is Field and item.column is not ROW else None


def column_names(block: Block) -> list[str]:
    taken: set[str] = set()
    return [
        unused(block.names.get(index) or own_name(item) or f"column{index + 1}", taken)
        for index, item in enumerate(block.items)
    ]


def derived_table(name: str, relation: Relation) -> Table:
    block = relation.first
    names = column_names(block)
    columns = tuple(Column(name, column_kind_of(relation, index)) for index, name in enumerate(names))
    unique = tuple(_unique_columns(block, names)) if relation is block else ()
    return Table(name, columns, unique=unique, is_view=True)


def has_one_row(block: Block) -> bool:
    """Whether the block returns at most one row."""
    plan = block.plan
    return block.limit == 1 or not plan.links or (not plan.keys and block.is_grouped)


def has_one_row_for_outer(relation: Relation) -> bool:
    """Whether a subquery returns at most one row for each row of the queries around it."""
    if not isinstance(relation, Block):
        return False
    return has_one_row(relation) or Dependencies(relation.plan.links, relation.plan.where).fixes_row(relation.outer)


def _unique_columns(block: Block, names: list[str]) -> Iterator[tuple[str, ...]]:
    if has_one_row(block):
        yield ()
    if block.distinct:
        yield tuple(names)
    plan = block.plan
    if plan.keys:
        dependencies = Dependencies(plan.links, ())
        plain = {name: item for name, item in zip(names, block.items, strict=True) if not measures_in([item])}
        for chosen in dict.fromkeys([*((name,) for name in plain), tuple(plain)]):
            if not plan.loose and dependencies.determines([plain[name] for name in chosen], plan.keys):
                yield chosen
