"""The short forms that a label takes beyond the lifter's own. They keep the meaning, and not always the rows."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from neural.training.data.labels.values import is_key
from semql import tree as t
from semql.lifter import shortening
from semql.lifter.shortening.proposals import (
    AGGREGATES,
    Form,
    Proposal,
    Surroundings,
    as_percentage,
    own,
    substituted,
    tables_in,
    without_names,
)

Rewrite = Callable[[t.Select, Surroundings], t.Select]


def _inexact(rewrite: Rewrite) -> Form:
    def form(select: t.Select, surroundings: Surroundings) -> Iterator[Proposal]:
        changed = rewrite(select, surroundings)
        if changed != select:
            yield Proposal(changed, lambda before, after: False)

    return form


def _exists_as_in(select: t.Select, _: Surroundings) -> t.Select:
    """`not exists (select 1 filter sale.client_id = outer.client.id)` is `client.id not in (select sale.client_id)`."""

    def membership(node: t.Node, negated: bool = False) -> t.Node | None:
        if isinstance(node, t.Not):
            return membership(node.condition, not negated)
        if not isinstance(node, t.Exists) or not isinstance(node.query, t.Select):
            return None
        parts = t.conjuncts(node.query.filter)
        match [part for part in parts if any(column.outer for column in own(part, t.ColumnRef))]:
            case [t.Compare("=", t.ColumnRef() as left, t.ColumnRef() as right) as link]:
                inner, outer = sorted((left, right), key=lambda column: column.outer)
                rest = t.conjoin(*(part for part in parts if part != link))
                query = replace(node.query, items=(inner,), filter=rest, distinct=False, ranking=None)
                return t.InQuery(replace(outer, outer=outer.outer - 1), query, negated)
        return None

    return substituted(select, membership)


def _subqueries_as_filters(select: t.Select, _: Surroundings) -> t.Select:
    """`100 * count(t.*) / (select count(t.*)) filter C` is `100 * count(t.* filter C) / count(t.*)`."""
    items = without_names(select).items
    totals = {node: node.query for item in items for node in own(item, t.Subquery) if _is_total(node.query)}
    outside = [node for item in items for node in own(item, *AGGREGATES)]
    columns = own(
        substituted(t.Select(items), lambda n: t.Number("0") if isinstance(n, AGGREGATES) else None), t.ColumnRef
    )
    if not totals or columns or select.per or select.ranking or (not outside and len(totals) < 2):
        return select
    blocks: list[Any] = [*totals.values(), select] if outside else list(totals.values())
    aggregates = {*outside, *(without_names(block).items[0] for block in blocks if block is not select)}
    if len(aggregates) > 1 or (select.filter and own(select.filter, *AGGREGATES)):
        return select
    shared = [part for part in t.conjuncts(blocks[0].filter) if all(part in t.conjuncts(b.filter) for b in blocks)]
    aggregate: Any = aggregates.pop()

    def filtered(node: t.Node) -> t.Node | None:
        if node not in totals and node != aggregate:
            return None
        block: Any = totals[node] if isinstance(node, t.Subquery) else select
        condition = t.conjoin(*(part for part in t.conjuncts(block.filter) if part not in shared))
        return t.Filtered(aggregate, condition) if condition else aggregate

    via = tuple(dict.fromkeys(via for block in blocks for via in block.via))
    return substituted(t.Select(items, t.conjoin(*shared), via=via), filtered)


def _is_total(query: t.Query) -> bool:
    if not isinstance(query, t.Select) or query.per or query.ranking or any(c.outer for c in own(query, t.ColumnRef)):
        return False
    return isinstance(without_names(query).items[0], AGGREGATES) and len(own(query, *AGGREGATES)) == 1


def _count_of_table(select: t.Select, surroundings: Surroundings) -> t.Select:
    """`with t as (select distinct K filter C) select count(t.*)` is `select count(distinct K) filter C`."""
    match without_names(select):
        case t.Select((t.CountRows(t.TableRef(name)) | t.Aggregate("count", t.ColumnRef(name)),), None, None, None):
            inner = surroundings.definitions.get(name)
            if isinstance(inner, t.Select) and not inner.ranking and not own(inner, *AGGREGATES, t.Window):
                keys: Any = without_names(inner).items if inner.distinct else inner.per or ()
                if len(keys) == 1 and not isinstance(keys[0], t.Star):
                    return t.Select((t.Aggregate("count", keys[0], "distinct"),), inner.filter, via=inner.via)
    return select


def _unsorted_ranking(select: t.Select, _: Surroundings) -> t.Select:
    """The order in which the best of each group are listed is not asked for."""
    spelled = without_names(select)
    if not spelled.filter or not own(spelled.filter, t.Window):
        return select
    items = tuple(item for item in spelled.items if not isinstance(item, t.Window))
    has_limit = not isinstance(spelled.ranking, t.Order) or spelled.ranking.limit is not None
    return replace(spelled, items=items or spelled.items, ranking=spelled.ranking if has_limit else None)


def _running_rows(select: t.Select, _: Surroundings) -> t.Select:
    """`sum(x) over (order d)`, on rows that are not grouped, is a running total by d."""
    if len(own(select, *AGGREGATES)) != 1:
        return select

    def of_groups(node: t.Node) -> t.Node | None:
        if isinstance(node, t.Window) and node.order and getattr(node.function, "function", "") == "sum":
            return replace(node, function=t.Aggregate("sum", node.function))
        return None

    return substituted(select, of_groups)


def _per_selected(select: t.Select, _: Surroundings) -> t.Select:
    """`select K, avg(x) over (partition K)` lists each K's average, once for each of its rows."""
    items = without_names(select).items
    plain = {item for item in items if not own(item, t.Per)}
    values = own(select, t.Per)
    if not values or any(set(value.keys) != plain for value in values) or len(own(select, *AGGREGATES)) > len(values):
        return select
    return replace(substituted(select, lambda node: node.value if isinstance(node, t.Per) else None), distinct=False)


def _growth(select: t.Select, _: Surroundings) -> t.Select:
    def growth(node: t.Node) -> t.Node | None:
        match as_percentage(node):
            case t.Series("change") as change, whole if whole == replace(change, function="previous"):
                return replace(change, function="growth")
        return None

    return substituted(select, growth)


def _best_of_each(select: t.Select, _: Surroundings) -> t.Select:
    """`filter x = max(x per K)` is `most x within K`."""
    parts = t.conjuncts(select.filter)
    for part in () if select.ranking else parts:
        match part:
            case t.Compare("=", value, t.Per(t.Aggregate("max" | "min" as end, same), keys)) if value == same:
                ranking = t.Superlative("most" if end == "max" else "least", value, within=keys)
                return replace(select, filter=t.conjoin(*(other for other in parts if other != part)), ranking=ranking)
    return select


def _count_of_parents(select: t.Select, surroundings: Surroundings) -> t.Select:
    """`count(distinct K) filter count(x.* per K) > N` is `count(y.*) filter count(x.*) > N`, where K stands for y."""
    keys = {value.keys for value in own(select, t.Per)}
    items = without_names(select).items
    if len(keys) != 1 or len(items) != 1 or own(items[0], t.Per):
        return select
    key, *more = keys.pop() or [None]
    if more or not isinstance(key, t.ColumnRef):
        return select
    schema = surroundings.schema
    table = schema.find(key.table, key.namespace)
    parents = [found.parent for found in schema.keys_from(table) if found.columns == (key.name,)] if table else []
    if items[0] == t.Aggregate("count", key, "distinct") and len(parents) == 1 and parents[0] is not table:
        counted = t.TableRef(parents[0].name, parents[0].namespace)
    elif isinstance(items[0], t.CountRows) and is_key(key, schema) and len(tables_in(select)) > 1:
        counted = t.TableRef(key.table, key.namespace)
    else:
        return select
    without_keys = substituted(select, lambda node: node.value if isinstance(node, t.Per) else None)
    return replace(without_keys, items=(t.CountRows(counted),))


_BEFORE = (_exists_as_in, _subqueries_as_filters, _count_of_table, _unsorted_ranking, _running_rows)
_AFTER = (_growth, _per_selected, _best_of_each, _count_of_parents)
FORMS = (*map(_inexact, _BEFORE), *shortening.FORMS, *map(_inexact, _AFTER))
