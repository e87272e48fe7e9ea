"""What a colleague would add to a query before running it. The rows stay the same rows.

select product.name most 5 sum(line.qty)      select product.name, sum(line.qty) most 5 sum(line.qty)
select year(orders.placed), count(orders.*)   ... order year(orders.placed) asc nulls last
select shop.city, count(orders.*)             ... order count(orders.*) desc
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from semql import tree as t
from semql.compiler.planner.labels import names_row
from semql.display.answers.fields import Field, fields_of
from semql.display.scope import Scope

if TYPE_CHECKING:
    from semql.database import Database


def last_block(query: t.Query) -> t.Select | None:
    """The block whose rows are the query's rows. A set operation has none."""
    body = query.body if isinstance(query, t.With) else query
    return body if isinstance(body, t.Select) else None


def with_last_block(query: t.Query, select: t.Select) -> t.Query:
    return replace(query, body=select) if isinstance(query, t.With) else select


def tidied(query: t.Query, database: Database) -> t.Query:
    select = last_block(query)
    if select is None:
        return query
    scope, fields = Scope(database.schema, select), fields_of(query, database.schema, database.values)
    if select.ranking:
        return with_last_block(query, _with_ranked_values(select, scope, fields, database))
    keys = _sort_keys(select, scope, fields)
    return with_last_block(query, replace(select, ranking=t.Order(keys))) if keys else query


def ranked_values(select: t.Select) -> list[t.Value]:
    match select.ranking:
        case t.Superlative(value=value):
            return [value]
        case t.Order(keys):
            return [key.value for key in keys]
    return []


def place_of(value: t.Value, fields: list[Field], scope: Scope) -> int | None:
    """Which column of the result holds the value."""
    wanted = _spelling(scope.resolved(value))
    return next((at for at, one in enumerate(fields) if one.value and _spelling(one.value) == wanted), None)


def _spelling(value: t.Value) -> t.Value:
    """The value with its names in one letter case, so that equal values compare equal."""

    def respell(node: t.Node) -> t.Node:
        if isinstance(node, t.ColumnRef):
            return replace(node, table=node.table.casefold(), name=node.name.casefold())
        return replace(node, name=node.name.casefold()) if isinstance(node, t.TableRef | t.Output | t.Path) else node

    return value.rewrite(respell)


def _with_ranked_values(select: t.Select, scope: Scope, fields: list[Field], database: Database) -> t.Select:
    is_grouped, groups = scope.is_grouped(select), set(scope.group_keys(select))
    if select.distinct and not is_grouped:  # another column would bring the repeats back
        return select
    within = select.ranking.within if isinstance(select.ranking, t.Superlative) else ()
    wanted = [key for key in within if not _is_key_of_shown_row(key, select, scope)] + ranked_values(select)
    for value in dict.fromkeys(wanted):
        if place_of(value, fields, scope) is not None or _holds_secret(value, scope, database):
            continue
        wider = replace(select, items=(*select.items, value))
        if not is_grouped or set(scope.group_keys(wider)) == groups:
            select = wider
    return select


def _is_key_of_shown_row(value: t.Value, select: t.Select, scope: Scope) -> bool:
    if not isinstance(value, t.ColumnRef):
        return False
    table, column = scope.place(value)
    return table.primary_key == (column.name,) and scope.rows(value) in scope.rows_in(select.items)


def _holds_secret(value: t.Value, scope: Scope, database: Database) -> bool:
    places = (scope.place(node) for node in value.walk() if isinstance(node, t.ColumnRef | t.Path))
    return any(column in table.columns and database.is_secret(table, column) for table, column in places)


def _sort_keys(select: t.Select, scope: Scope, fields: list[Field]) -> tuple[t.SortKey, ...]:
    """Periods in time, then the first measure from its highest. A plain list stays unsorted, to start at once."""
    is_grouped = scope.is_grouped(select)
    if not is_grouped and not select.distinct:
        return ()
    periods = sorted((one for one in fields if one.period), key=lambda one: one.coarseness)
    groups = [one for one in fields if not one.is_measure]
    if any(isinstance(item, t.Star) for item in select.items) or _is_detail_of_a_row(periods, groups, scope):
        periods = []
    ascending = [_in_time(one, select.distinct) for one in periods]
    ascending += [key for item in select.items for key in _series_order(item)]
    keys = [t.SortKey(value, nulls_largest=True) for value in dict.fromkeys(ascending) if value]
    measures = [one.value for one in fields if one.is_measure and one.value and not _is_text(one.value)]
    if is_grouped and measures and len(groups) > len(keys):
        keys.append(t.SortKey(measures[0], descending=True))
    return tuple(keys)


def _is_detail_of_a_row(periods: list[Field], groups: list[Field], scope: Scope) -> bool:
    """Whether the periods only describe the rows that are the groups, as a film's year does beside its title."""
    columns = [one.value for one in groups if isinstance(one.value, t.ColumnRef)]
    if len(columns) < len(groups) or len(scope.rows_in(columns)) != 1:
        return False
    table, names = scope.rows(columns[0]).table, [scope.place(column)[1].name for column in columns]
    has_key = bool(table.primary_key) and set(names).issuperset(table.primary_key)
    return len(periods) < len(groups) and (has_key or names_row(table, names))


def _series_order(item: t.Item) -> list[t.Value]:
    return [key for node in item.walk(subqueries=False) if isinstance(node, t.Series) for key in node.along]


def _in_time(period: Field, is_distinct: bool) -> t.Value | None:
    """What sorts a period in time. For names, that is their place in `jan feb mar ...`."""
    if not period.order or period.value is None:
        return period.value
    if is_distinct:  # which can sort only by what it selects
        return None
    start = t.Call("lower", (t.Call("substr", (period.value, t.Number("1"), t.Number("3"))),))
    return t.Call("instr", (t.String(" ".join(name[:3].lower() for name in period.order)), start))


def _is_text(value: t.Value) -> bool:
    return isinstance(value, t.Aggregate) and value.function in ("group_concat", "any")
