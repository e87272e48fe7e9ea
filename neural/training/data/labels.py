"""Gold SQL to the tree that the model learns: one tree for each meaning, without the accidents of the SQL."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import semql
from semql import tree as t
from semql.schema import Schema


def label(sql: str, schema: Schema) -> t.Query:
    """Raises a `SemQLError` where the SQL does not lift."""
    return semql.from_sql(sql, schema).rewrite(_extreme_row).rewrite(lambda node: _plain(node, schema))


def _extreme_row(node: Any) -> Any:
    """SQLite's `select name, max(age)` means the row with the greatest age."""
    if not isinstance(node, t.Select) or node.per is not None or node.ranking:
        return node
    items = [item.value if isinstance(item, t.Named) else item for item in node.items]
    aggregates = [item for item in items if isinstance(item, t.Aggregate)]
    others = [aggregate for aggregate in aggregates if aggregate.function != "any"]
    if len(items) == len(aggregates) > len(others) == 1 and others[0].function in ("min", "max"):
        ranking = t.Superlative("most" if others[0].function == "max" else "least", others[0].value)
        return replace(node, items=tuple(aggregate.value for aggregate in aggregates), ranking=ranking)
    return node


def _plain(node: Any, schema: Schema) -> Any:
    match node:
        case t.Aggregate("any", value):
            return value
        case t.Aggregate("count", t.ColumnRef(table, _, namespace, 0), None | "all"):
            return t.CountRows(t.TableRef(table, namespace))
        case t.Aggregate("count", t.ColumnRef(table, _, namespace, 0) as column) if _is_key(column, schema):
            return t.CountRows(t.TableRef(table, namespace))
        case t.Aggregate(quantifier="all"):  # a sum that counts a row twice
            return replace(node, quantifier=None)
        case t.Arithmetic("*", left, t.Number("100" | "100.0")) if not isinstance(left, t.Arithmetic):
            return t.Arithmetic("*", t.Number("100"), left)
        case t.Arithmetic("*", t.Arithmetic("/", left, right), t.Number("100" | "100.0")):
            return t.Arithmetic("/", t.Arithmetic("*", t.Number("100"), left), right)
        case t.Call("format_date", (day, t.String("%Y" | "%m" | "%d" | "%H" as part))):
            return t.Call({"%Y": "year", "%m": "month", "%d": "day", "%H": "hour"}[part], (day,))
        case t.Call("add_months", (day, months)):
            return t.Call("date_add", (day, months, t.Word("month")))
        case t.Arithmetic("-", t.Call("julian_day", (end,)), t.Call("julian_day", (start,))):
            return t.Call("days_between", (start, end))
        case t.SortKey(nulls_largest=True):
            return replace(node, nulls_largest=False)
        case t.Call("div" | "typed_div", (left, right)):
            return t.Arithmetic("/", left, right)  # type: ignore[arg-type]
        case t.Cast(value, t.Word("real")):
            return value
        case t.Junction("or", parts):
            return _as_list(parts) or node
        case t.Select():
            return _plain_block(node, schema)
    return node


def _is_key(column: t.ColumnRef, schema: Schema) -> bool:
    table = schema.find(column.table, column.namespace)
    return table is not None and table.primary_key == (column.name,)


def _as_list(parts: tuple[t.Condition, ...]) -> t.InList | None:
    equalities = [part for part in parts if isinstance(part, t.Compare) and part.operator == "="]
    if len(equalities) < len(parts) or len({part.left for part in equalities}) > 1:
        return None
    return t.InList(equalities[0].left, tuple(part.right for part in equalities))


def _plain_block(block: t.Select, schema: Schema) -> t.Select:
    names = {item.name.casefold(): item.value for item in block.items if isinstance(item, t.Named)}

    def without_names(node: Any) -> Any:
        if isinstance(node, t.Output):
            return names.get(node.name.casefold(), node)
        return node.value if isinstance(node, t.Named) else node

    block = block.rewrite(without_names)
    if t.CountRows() in block.walk(subqueries=False):
        counted = t.CountRows(_lowest(_tables(block), schema))
        block = block.rewrite(lambda node: counted if node == t.CountRows() else node)
    kept = [part for part in t.conjuncts(block.filter) if not _only_joins(part, schema)]
    block = replace(block, filter=t.conjoin(*kept), per=block.per or None, via=_plain_joins(block, schema))
    if block.per and not any(isinstance(node, t.Aggregate | t.CountRows) for node in block.walk(subqueries=False)):
        block = replace(block, per=None, distinct=True)
    if isinstance(block.ranking, t.Order) and len(block.ranking.keys) == 1 and block.ranking.offset is None:
        key, limit = block.ranking.keys[0], block.ranking.limit
        if limit:
            block = replace(block, ranking=t.Superlative("most" if key.descending else "least", key.value, limit))
    match block.filter, block.ranking:
        case t.Compare("=", value, t.Subquery(t.Select((t.Aggregate("max" | "min" as end, same),), None))), None:
            if value == same and all(isinstance(item, t.ColumnRef) for item in block.items):
                block = replace(block, filter=None, ranking=t.Superlative("most" if end == "max" else "least", value))
    return replace(block, per=None) if _is_usual_grouping(block, schema) else block


def _only_joins(condition: t.Condition, schema: Schema) -> bool:
    """Whether this is the `key->id is not null` with which a path stands for an inner join."""
    match condition:
        case t.IsNull(t.Path(_, name), True):
            return any(name in key.references for key in schema.foreign_keys)
    return False


def _tables(block: t.Select) -> list[t.TableRef]:
    nodes = (node for node in block.walk(subqueries=False) if isinstance(node, t.TableRef | t.ColumnRef))
    return list(dict.fromkeys(n if isinstance(n, t.TableRef) else t.TableRef(n.table, n.namespace) for n in nodes))


def _lowest(references: list[t.TableRef], schema: Schema) -> t.TableRef | None:
    """The table whose rows a join most nearly has: the one that holds most keys to the others."""
    tables = {schema.find(reference.name, reference.namespace): reference for reference in references}

    def height(table: Any) -> int:
        below = sum(key.child in tables for key in schema.keys_to(table))
        return below - sum(key.parent in tables for key in schema.keys_from(table))

    return tables[min(tables, key=height)] if tables else None


def _plain_joins(block: t.Select, schema: Schema) -> tuple[t.Via, ...]:
    """An ON condition stands for a key that the schema lacks, which is not for the model to guess."""
    named = _tables(replace(block, via=()))
    plain: list[t.Via] = []
    for via in block.via:
        if isinstance(via, t.Join) and via.alias is None and via.kind == "left":
            plain.append(t.Join("left", via.table))
        elif isinstance(via, t.Join) and via.alias is None and via.kind == "inner" and via.on is not None:
            plain += [t.ViaTable(via.table)] * (via.table not in named)
        elif not (isinstance(via, t.ViaTable) and via.table in named):
            plain.append(via)
    match plain:
        case [t.ViaTable(table)] if _is_idle_parent(table, named, schema):
            return ()
    return tuple(plain)


def _is_idle_parent(reference: t.TableRef, named: list[t.TableRef], schema: Schema) -> bool:
    """A table that one named table points to, and that nothing is read from, was joined for no reason."""
    table, *others = (schema.find(ref.name, ref.namespace) for ref in (reference, *named))
    keys = [*schema.keys_to(table), *schema.keys_from(table)] if table else []
    return [key.parent for key in keys if key.child in others or key.parent in others] == [table]


def _is_usual_grouping(block: t.Select, schema: Schema) -> bool:
    """Whether `per` is only one of the ways in which people spell "for each of the selected things"."""
    selected = [item for item in block.items if isinstance(item, t.ColumnRef)]
    if not block.per or not selected:
        return False
    usual: set[Any] = set(block.items)
    for reference in selected:
        table = schema.find(reference.table, reference.namespace)
        if table and any(word in reference.name.lower() for word in ("name", "title")):
            usual |= {t.ColumnRef(table.name, name, table.namespace) for name in table.primary_key}
            keys = schema.keys_to(table)
            usual |= {t.ColumnRef(key.child.name, name, key.child.namespace) for key in keys for name in key.columns}
    return usual.issuperset(block.per)
