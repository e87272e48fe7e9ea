"""One spelling for each block: its ranking, its grouping and its joins."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from semql import tree as t
from semql.lifter.shortening.proposals import own, tables_in, with_conditions, without_names
from semql.schema import Schema


def extreme_row(node: Any) -> Any:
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


def plain_block(block: t.Select, schema: Schema) -> t.Select:
    block = _with_conditions_outside(without_names(block))
    if t.CountRows() in block.walk(subqueries=False):
        counted = t.CountRows(_lowest(tables_in(block), schema))
        block = block.rewrite(lambda node: counted if node == t.CountRows() else node)
    kept = [part for part in t.conjuncts(block.filter) if not _only_joins(part, block, schema)]
    block = replace(block, filter=t.conjoin(*kept), per=block.per or None, via=_plain_joins(block, schema))
    if block.per and not any(isinstance(node, t.Aggregate | t.CountRows) for node in block.walk(subqueries=False)):
        block = replace(block, per=None, distinct=True)
    if isinstance(block.ranking, t.Order) and len(block.ranking.keys) == 1 and block.ranking.offset is None:
        key, limit = block.ranking.keys[0], block.ranking.limit
        if limit:
            block = replace(block, ranking=t.Superlative("most" if key.descending else "least", key.value, limit))
    if isinstance(block.ranking, t.Superlative) and block.ranking.with_ties:  # RANK is a habit, and no request for ties
        block = replace(block, ranking=replace(block.ranking, with_ties=False))
    match block.filter, block.ranking:
        case t.Compare("=", value, t.Subquery(t.Select((t.Aggregate("max" | "min" as end, same),), None))), None:
            if value == same and all(isinstance(item, t.ColumnRef) for item in block.items):
                block = replace(block, filter=None, ranking=t.Superlative("most" if end == "max" else "least", value))
    return replace(block, per=None) if _is_usual_grouping(block, schema) else block


def _with_conditions_outside(block: t.Select) -> t.Select:
    """Where a block gives one value, a condition on that value is the block's own."""
    parts = t.conjuncts(block.filter)
    match block.items:
        case (t.Filtered(t.Aggregate() | t.CountRows() as aggregate, test),) if not block.ranking and not block.per:
            return with_conditions(replace(block, items=(aggregate,)), t.conjuncts(test))
        case (t.Case((t.When(test, value),), None) as case,) if t.IsNull(case, negated=True) in parts:
            others = [part for part in parts if part != t.IsNull(case, negated=True)]
            return replace(block, items=(value,), filter=t.conjoin(*others, test))
    return block


def _only_joins(condition: t.Condition, block: t.Select, schema: Schema) -> bool:
    """Whether this is an `is not null` that the lifter wrote, to leave out the rows that SQL's join or `=` does."""
    match condition:
        case t.IsNull(t.Path(_, name), True):
            return any(name in key.references for key in schema.foreign_keys)
        case t.IsNull(t.ColumnRef(_, name) as column, True):
            if own(block, t.Share) and any(name in key.references for key in schema.foreign_keys):
                return True
            within = block.ranking.within if isinstance(block.ranking, t.Superlative) else ()
            return column in within or any(column in value.keys for value in own(block, t.Per))
    return False


def _lowest(references: list[t.TableRef], schema: Schema) -> t.TableRef | None:
    """The table whose rows a join most nearly has: the one that holds most keys to the others."""
    tables = {schema.find(reference.name, reference.namespace): reference for reference in references}

    def height(table: Any) -> int:
        below = sum(key.child in tables for key in schema.keys_to(table))
        return below - sum(key.parent in tables for key in schema.keys_from(table))

    return tables[min(tables, key=height)] if tables else None


def _plain_joins(block: t.Select, schema: Schema) -> tuple[t.Via, ...]:
    """An ON condition stands for a key that the schema lacks, which is not for the model to guess."""
    named = tables_in(replace(block, via=()))
    plain: list[t.Via] = []
    for via in block.via:
        if isinstance(via, t.Join) and via.alias is None and via.kind == "left":
            if not any(via.table in tables_in(value) for value in own(block, t.Per)):  # which counts zeros itself
                plain.append(t.Join("left", via.table))
        elif isinstance(via, t.Join) and via.alias is None and via.kind == "inner" and via.on is not None:
            if via.table not in named:
                plain.append(t.ViaTable(via.table))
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
