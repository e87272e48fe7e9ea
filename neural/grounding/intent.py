"""Where SQL's own rules give what no asker means: NULLs under `not in` and `least`, and counts that leave out zero."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from neural.grounding.cells import Cells
from neural.linking.catalog import Catalog
from semql import tree as t


def without_nulls(query: t.Query, cells: Cells) -> t.Query:
    """Adds `is not null` where the column holds NULLs, or may."""

    def guarded(block: Any, value: Any) -> Any:
        if isinstance(block, t.SetOperation):
            return replace(block, left=guarded(block.left, value), right=guarded(block.right, value))
        value = value or block.items[0]
        columns = [node for node in value.walk(subqueries=False) if isinstance(node, t.ColumnRef | t.Path)]
        is_count = isinstance(value, t.Aggregate) and value.function == "count"
        if is_count or not any(held and held.has_nulls for held in map(cells.of, columns)):
            return block
        parts = t.conjuncts(block.filter)
        tested = (part.left if isinstance(part, t.Compare) else getattr(part, "value", None) for part in parts)
        return block if value in tested else replace(block, filter=t.conjoin(*parts, t.IsNull(value, negated=True)))

    def change(node: Any) -> Any:
        match node:
            case t.InQuery(_, inner, True):
                return replace(node, query=guarded(inner, None))
            case t.Select(ranking=t.Superlative("least", value)):
                return guarded(node, value)
            case t.Select(ranking=t.Order((t.SortKey(value, False, False), *_), int())):
                return guarded(node, value)
        return node

    return query.rewrite(change)


def with_zeros(query: t.Query, catalog: Catalog) -> t.Query | None:
    """For a count of one table for each row of another: the reading that also lists the rows with none."""
    if not isinstance(query, t.Select) or query.via or isinstance(query.ranking, t.Superlative):
        return None
    counted = {item.table for item in query.items if isinstance(item, t.CountRows)}

    def parent_key(item: t.Item) -> t.Item:
        target = catalog.target_of[catalog.resolve(item)] if isinstance(item, t.ColumnRef) else -1
        return catalog.items[target].column_ref if target >= 0 and _table(item) in counted else item

    query = replace(query, items=tuple(map(parent_key, query.items)))
    plain = {_table(item) for item in query.items if isinstance(item, t.ColumnRef)}
    filtered = {_table(node) for node in (query.filter.walk(subqueries=False) if query.filter else ())}
    if len(counted) != 1 or not plain or counted & (plain | filtered) or (table := counted.pop()) is None:
        return None
    return replace(query, via=(t.Join("left", table),))


def _table(node: t.Node) -> t.TableRef | None:
    if isinstance(node, t.ColumnRef):
        return t.TableRef(node.table, node.namespace)
    return node if isinstance(node, t.TableRef) else None
