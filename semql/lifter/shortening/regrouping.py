"""An aggregate over a grouped subquery, as an aggregate of `per` values.

before:  with t as (select sum(x) as total per K) select avg(t.total)
after:   select avg(sum(x per K))
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block
from semql.compiler.ir.walking import walk
from semql.compiler.planner.labels import names_row
from semql.lifter.shortening.plans import fixed_by, is_filled, is_plain, lookups_of, rows_of
from semql.lifter.shortening.proposals import (
    AGGREGATES,
    STEPS,
    Proposal,
    Surroundings,
    own,
    substituted,
    tables_in,
    with_conditions,
    without_names,
)
from semql.schema import Schema


def from_grouped_table(select: t.Select, surroundings: Surroundings) -> Iterator[Proposal]:
    tables = tables_in(select) if surroundings.definitions else []
    written = surroundings.definitions.get(tables[0].name) if len(tables) == 1 else None
    if not isinstance(written, t.Select) or written.ranking or written.distinct or not own(select, *AGGREGATES):
        return
    if any(own(block, *STEPS, t.Star) or _has_outer(block) for block in (select, written)) or own(select, t.Join):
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
        counts_keys = bool(own(select, t.CountRows))
        if counts_keys and isinstance(counted, t.Aggregate) and _may_name_row(keys[0], surroundings.schema):
            return False  # `per` keeps namesakes apart, and `distinct` does not
        states_no_join = not any(join.on for join in own(inner, t.Join))
        return states_no_join and _regroups_exactly(before, after, counts_keys)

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


def _may_name_row(key: t.Value, schema: Schema) -> bool:
    if not isinstance(key, t.ColumnRef):
        return isinstance(key, t.Path)
    table = schema.find(key.table, key.namespace)
    return table is None or names_row(table, [key.name])


def _regroups_exactly(before: Block, after: Block, counts_keys: bool) -> bool:
    """The definition must be the block's own, as that of a subquery in FROM is."""
    inner, plan = before.definitions.get(before.plan.joins[0].source.table), after.plan
    if not isinstance(inner, Block) or plan.optional or plan.subject or plan.grouped_rows:
        return False
    rows, groups = rows_of(inner), fixed_by(inner.plan.keys, inner)
    read = plan.joins[0].source.reads  # where the compiler reads the groups directly, as the SQL did
    lookups = [read] if isinstance(read, Block) else lookups_of(after)
    if not lookups or (counts_keys and not _counts_every_key(after, lookups[0])):
        return False
    for block in lookups:
        if not is_plain(block) or rows_of(block) != rows or fixed_by(block.plan.keys, block) != groups:
            return False
    if read:
        return True
    old, new = _measures(before), _measures(after)
    if len(old) != len(new) or not all(map(_sees_each_key_once, old, new)):
        return False
    own_rows = rows_of(after)
    if own_rows == rows:
        return True
    # The block reads only the keys' tables, so it also has keys with no rows. Their values must count for nothing.
    has_more_keys = own_rows.conditions <= rows.conditions and not rows.outer_joins and not own_rows.outer_joins
    return has_more_keys and not plan.keys and all(_is_null_without_rows(measure.value) for measure in new)


def _counts_every_key(block: Block, lookup: Block) -> bool:
    """A count of the keys misses a NULL one."""
    keys = {key for value in block.plan.lookups for key in value.keys}
    return len(keys) == 1 and all(is_filled(key, lookup) for key in keys)


def _measures(block: Block) -> list[b.Measure]:
    return [node for node in walk(block.results()) if type(node) is b.Measure]


def _sees_each_key_once(old: b.Measure, new: b.Measure) -> bool:
    """A column beside the `per` values would make the aggregate see that column's rows."""
    if old.value is None or not old.counts_repeats:
        return True
    return new.unit is not None and not any(isinstance(part, b.Source) for part in new.unit)


def _is_null_without_rows(value: b.Expr | None) -> bool:
    if type(value) is b.Arithmetic:
        return _is_null_without_rows(value.left) or _is_null_without_rows(value.right)
    return type(value) is b.PerValue and value.measure.function != "count"
