"""The table that a `with` definition makes."""

from __future__ import annotations

from collections.abc import Iterator

from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Relation, column_names
from semql.compiler.ir.bound import Measure
from semql.compiler.ir.kinds import column_kind_of
from semql.compiler.ir.origins import column_for
from semql.compiler.ir.walking import holds
from semql.compiler.planner.dependencies import Dependencies
from semql.schema import Table


def derived_table(name: str, relation: Relation) -> Table:
    block = relation.first
    names = column_names(block)
    columns = tuple(column_for(block.items[i], name, column_kind_of(relation, i)) for i, name in enumerate(names))
    unique = tuple(_unique_columns(block, names)) if relation is block else ()
    return Table(name, columns, unique=unique, is_view=True)


def has_one_row(block: Block) -> bool:
    """Whether the block returns at most one row."""
    plan = block.plan
    return block.limit == 1 or not plan.joins or (not plan.keys and block.is_grouped)


def has_one_row_for_outer(relation: Relation) -> bool:
    """Whether a subquery returns at most one row for each row of the queries around it."""
    if not isinstance(relation, Block):
        return False
    plan = relation.plan
    return has_one_row(relation) or (not plan.scans and Dependencies(plan.joins, plan.where).fixes_row(relation.outer))


def _unique_columns(block: Block, names: list[str]) -> Iterator[tuple[str, ...]]:
    if has_one_row(block):
        yield ()
    if block.distinct:
        yield tuple(names)
    plan = block.plan
    if plan.keys:
        dependencies = Dependencies(plan.joins, ())
        plain = {
            name: item for name, item in zip(names, block.items, strict=True) if not holds([item], Measure, b.Over)
        }
        for chosen in dict.fromkeys([*((name,) for name in plain), tuple(plain)]):
            if not plan.arbitrary and dependencies.determines([plain[name] for name in chosen], plan.keys):
                yield chosen
