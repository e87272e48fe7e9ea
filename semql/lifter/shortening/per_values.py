"""`per` values, from the two ways in which SQL gives a row the aggregate of its key.

avg(x) over (partition K)               avg(x per K)
(select avg(x) filter K = outer.K)      avg(x per K)
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block
from semql.compiler.ir.walking import fields_in, walk
from semql.lifter.shortening.plans import blocks_read_by, fixed_by, is_filled, is_plain, lookups_of, rows_of, spelled
from semql.lifter.shortening.proposals import (
    AGGREGATES,
    STEPS,
    Proposal,
    Surroundings,
    own,
    substituted,
    tables_in,
    with_conditions,
)


def from_windows(select: t.Select, _: Surroundings) -> Iterator[Proposal]:
    windows = own(select, t.Window)
    if not windows or select.per is not None or len(own(select, *AGGREGATES)) != len(windows):
        return
    if any(window.order or window.frame or not isinstance(window.function, AGGREGATES) for window in windows):
        return
    tables = tables_in(select)

    def as_per(node: t.Node) -> t.Node | None:
        if not isinstance(node, t.Window):
            return None
        counts_one_table = node.function == t.CountRows() and len(tables) == 1
        return t.Per(t.CountRows(tables[0]) if counts_one_table else node.function, node.partition)

    def is_exact(before: Block, after: Block) -> bool:
        partitions = {fixed_by(node.partition, before) for node in walk(before.results()) if type(node) is b.Over}
        lookups = lookups_of(after)
        has_same_rows = all(rows_of(block) == rows_of(before) and is_plain(block) for block in (after, *lookups))
        return has_same_rows and {fixed_by(block.plan.keys, block) for block in lookups} == partitions

    yield Proposal(substituted(select, as_per), is_exact)


def from_correlation(select: t.Select, _: Surroundings) -> Iterator[Proposal]:
    """Only in a comparison that the whole filter needs. That fails for a NULL key, as a test of the key then does."""
    subqueries = own(select, t.Subquery) if select.filter else []
    tests = [part for part in t.conjuncts(select.filter) if isinstance(part, t.Compare) and own(part, t.Subquery)]
    if len(subqueries) != 1 or not tests or own(tests[0], t.Case, t.Call) or own(select, *STEPS):
        return
    match subqueries[0].query:
        case t.Select((t.Aggregate(function) as aggregate,), condition, None, None) if function not in ("count", "any"):
            keys = tuple(key for key in map(_correlated_key, t.conjuncts(condition)) if key)
            others = [part for part in t.conjuncts(condition) if not _correlated_key(part)]
        case _:
            return
    if not keys or any(column.outer for part in (aggregate, *others) for column in own(part, t.ColumnRef)):
        return
    changed = substituted(select, lambda node: t.Per(aggregate, keys) if node == subqueries[0] else None)

    def is_exact(before: Block, after: Block) -> bool:
        correlated, lookups = blocks_read_by(before.where), lookups_of(after)
        if len(correlated) != 1 or len(lookups) != 1 or not set(others) <= set(t.conjuncts(select.filter)):
            return False
        inner, (lookup,), (value,) = correlated[0], lookups, after.plan.lookups
        inner_keys = [field for field in fields_in(inner.where) if spelled(field, inner) in spelled(value.keys, after)]  # type: ignore[operator]
        if len(value.keys) != len(keys) or not all(is_filled(key, after) for key in value.keys):
            return False
        if not is_plain(after) or fixed_by(before.plan.keys, before) != fixed_by(after.plan.keys, after):
            return False
        outer_rows = rows_of(before, [*inner.outer])._replace(conditions=frozenset())
        has_same_rows = outer_rows == rows_of(after, value.keys)._replace(conditions=frozenset())
        return has_same_rows and is_plain(lookup) and rows_of(lookup, value.keys) == rows_of(inner, inner_keys)

    yield Proposal(changed, is_exact)
    yield Proposal(with_conditions(changed, (t.IsNull(key, negated=True) for key in keys)), is_exact)


def _correlated_key(condition: t.Condition) -> t.ColumnRef | None:
    match condition:
        case t.Compare("=", t.ColumnRef() as left, t.ColumnRef() as right) if {left.outer, right.outer} == {0, 1}:
            if replace(left, outer=0) == replace(right, outer=0):
                return replace(left, outer=0)
    return None
