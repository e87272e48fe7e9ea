"""`per` values, from the three ways in which SQL gives a row the aggregate of its key.

avg(x) over (partition K)                                          avg(x per K)
(select avg(x) filter K = outer.K)                                 avg(x per K)
with t as (select sum(x) as total per K) select avg(t.total)       select avg(sum(x per K))
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block
from semql.compiler.ir.walking import fields_in, walk
from semql.lifter.shortening.plans import blocks_read_by, fixed_by, is_filled, is_plain, rows_of, spelled
from semql.lifter.shortening.proposals import (
    AGGREGATES,
    Proposal,
    Surroundings,
    own,
    substituted,
    tables_in,
    with_conditions,
    without_names,
)
from semql.schema import Schema

_FORMS = (t.Window, t.Per, t.Share, t.Series)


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
        lookups = _lookups(after)
        has_same_rows = all(rows_of(block) == rows_of(before) and is_plain(block) for block in (after, *lookups))
        return has_same_rows and {fixed_by(block.plan.keys, block) for block in lookups} == partitions

    yield Proposal(substituted(select, as_per), is_exact)


def _lookups(block: Block) -> list[Block]:
    """The grouped blocks that its `per` values are read from."""
    return blocks_read_by(block.plan.lookups.values())


def from_correlation(select: t.Select, _: Surroundings) -> Iterator[Proposal]:
    """Only in a comparison that the whole filter needs. That fails for a NULL key, as a test of the key then does."""
    subqueries = own(select, t.Subquery) if select.filter else []
    tests = [part for part in t.conjuncts(select.filter) if isinstance(part, t.Compare) and own(part, t.Subquery)]
    if len(subqueries) != 1 or not tests or own(tests[0], t.Case, t.Call) or own(select, *_FORMS):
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
        correlated, lookups = blocks_read_by(before.where), _lookups(after)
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


def from_grouped_table(select: t.Select, surroundings: Surroundings) -> Iterator[Proposal]:
    tables = tables_in(select) if surroundings.definitions else []
    written = surroundings.definitions.get(tables[0].name) if len(tables) == 1 else None
    if not isinstance(written, t.Select) or written.ranking or written.distinct or not own(select, *AGGREGATES):
        return
    if any(own(block, *_FORMS, t.Star) or _has_outer(block) for block in (select, written)) or own(select, t.Join):
        return
    inner = without_names(written)
    plain: Any = tuple(item for item in inner.items if not own(item, *AGGREGATES))
    keys = plain if inner.per is None else inner.per
    if not keys or not own(inner, *AGGREGATES):
        return
    per_key = substituted(
        inner, lambda node: t.Per(node, keys) if isinstance(node, (*AGGREGATES, t.Filtered, t.Percent)) else None
    )
    columns = {
        _column_name(item, place): value
        for place, (item, value) in enumerate(zip(written.items, per_key.items, strict=True))
    }
    counted = _count_of(keys, surroundings.schema)
    named = own(select, t.ColumnRef)
    if any(column.name not in columns for column in named) or (own(select, t.CountRows) and counted is None):
        return

    def inlined(node: t.Node) -> t.Node | None:
        if isinstance(node, t.CountRows):
            return counted
        return columns[node.name] if isinstance(node, t.ColumnRef) else None

    changed = substituted(select, inlined)
    items = tuple(_named_as(item, before) for item, before in zip(changed.items, select.items, strict=True))
    changed = with_conditions(replace(changed, items=items), t.conjuncts(per_key.filter))

    def is_exact(before: Block, after: Block) -> bool:
        counts_every_key = not own(select, t.CountRows) or _counts_every_key(after)
        states_no_join = not any(join.on for join in own(inner, t.Join))
        return counts_every_key and states_no_join and _regroups_exactly(before, after)

    inner_joins = tuple(via for via in inner.via if not (isinstance(via, t.Join) and via.kind == "left"))
    for via in dict.fromkeys([inner_joins, inner.via]):
        yield Proposal(replace(changed, via=via), is_exact)


def _has_outer(select: t.Select) -> bool:
    return any(isinstance(node, t.ColumnRef) and node.outer for node in select.walk())


def _column_name(item: t.Item, place: int) -> str:
    if isinstance(item, t.Aggregate) and item.function == "any":
        item = item.value
    return item.name if isinstance(item, t.Named | t.ColumnRef | t.Path) else f"column{place + 1}"


def _named_as(item: t.Item, before: t.Item) -> t.Item:
    """A column of the derived table keeps its name."""
    if isinstance(before, t.ColumnRef) and getattr(item, "name", None) != before.name and isinstance(item, t.Value):
        return t.Named(item, before.name)
    return item


def _count_of(keys: tuple[t.Value, ...], schema: Schema) -> t.Value | None:
    """What counts the derived table's rows."""
    match keys:
        case (t.ColumnRef(name, column, namespace),) if (
            table := schema.find(name, namespace)
        ) and table.primary_key == (column,):
            return t.CountRows(t.TableRef(name, namespace))
        case (key,):
            return t.Aggregate("count", key, "distinct")
    return None


def _counts_every_key(block: Block) -> bool:
    """A count of the keys misses a NULL one, and the several rows that one label stands for."""
    keys = {key for value in block.plan.lookups for key in value.keys}
    counted = {measure.value for measure in block.measures if measure.distinct}
    return bool(keys) and all(is_filled(key, block) for key in keys) and (not counted or counted == keys)


def _regroups_exactly(before: Block, after: Block) -> bool:
    """The definition must be the block's own, as that of a subquery in FROM is."""
    inner = before.definitions.get(before.plan.joins[0].source.table)
    lookups, plan = _lookups(after), after.plan
    if not isinstance(inner, Block) or not lookups or plan.optional or plan.subject or plan.grouped_rows:
        return False
    rows, groups = rows_of(inner), fixed_by(inner.plan.keys, inner)
    if not all(
        is_plain(block) and rows_of(block) == rows and fixed_by(block.plan.keys, block) == groups for block in lookups
    ):
        return False
    for old, new in zip(_measures(before), _measures(after), strict=False):
        if old.value is not None and old.counts_repeats and not _is_of_per_values(new):
            return False
    if len(_measures(before)) != len(_measures(after)) or len(before.plan.groups) != len(plan.groups):
        return False
    if rows_of(after) == rows:
        return True
    # The block reads only the keys' tables, so it also has keys with no rows. Their values must count for nothing.
    has_more_keys = (
        rows_of(after).conditions <= rows.conditions and not rows.outer_joins and not rows_of(after).outer_joins
    )
    return has_more_keys and not plan.keys and all(_is_null_without_rows(measure.value) for measure in after.measures)


def _measures(block: Block) -> list[b.Measure]:
    return [node for node in walk(block.results()) if type(node) is b.Measure]


def _is_of_per_values(measure: b.Measure) -> bool:
    """Whether the aggregate sees each key once. A column beside the values would make it see that column's rows."""
    return measure.unit is not None and not any(isinstance(part, b.Source) for part in measure.unit)


def _is_null_without_rows(value: b.Expr | None) -> bool:
    if type(value) is b.Arithmetic:
        return _is_null_without_rows(value.left) or _is_null_without_rows(value.right)
    return type(value) is b.PerValue and value.measure.function != "count"
