"""Where SQL's own rules give what no asker means: missing values, deleted rows, and counts that leave out zero."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from neural.grounding.columns import Columns, StoredColumn
from neural.grounding.findings import Findings
from neural.grounding.storage import storage_of
from neural.grounding.trees import answering_blocks, either, is_counting, literal_text, tested, with_conditions
from neural.grounding.wording import Wording
from neural.linking.catalog import Catalog
from neural.text.aliases import FLAGS
from semql import tree as t
from semql.compiler.planner.labels import names_row
from semql.schema import Table, name_words

_DELETION = frozenset({"deleted", "delete", "del", "discarded", "trashed", "isdeleted", "deletion"})
_BESIDE_DELETION = frozenset({"is", "soft", "at", "on", "date", "dt", "time", "ts", "utc", "flag", "flg", "yn", "ind"})
_NUMBERS_ASKED = "ids?|identifiers?|numbers?|keys?|#"
_ABOUT_DELETION = r"\w*delet\w+|remov\w+|discard\w*|trash\w*|purged|erased"


def keeping_missing(label: t.Query, wording: Wording, columns: Columns) -> t.Query:
    """ "Not X" also holds where the column is NULL: `team != 'A'` becomes `team != 'A' or team is null`."""
    already_tested = {node.value for node in label.walk() if isinstance(node, t.IsNull)}

    def change(node: Any) -> Any:
        if isinstance(node, t.Select):
            return _through_nullable_keys(node, wording, columns)
        value = _excluded_value(node, wording)
        stored = columns.of(value) if isinstance(value, t.ColumnRef | t.Path) else None
        if value is None or stored is None or value in already_tested:
            return node
        is_missing = stored.has_nulls or (stored.fillers and (stored.holds_numbers or storage_of(stored)))
        return either(node, t.IsNull(value)) if is_missing else node

    return label.rewrite(change)


def _excluded_value(node: t.Node, wording: Wording) -> t.Value | None:
    match node:
        case t.Compare("=", value, t.Constant("false")) | t.Compare("!=", value, t.Constant("true")):
            return value if wording.negations or wording.find(r"un\w+ed|inactive|unpaid|unsent|unread") else None
        case t.Compare("!=" | "not like", value, literal) if literal_text(literal) is not None:
            return value
        case t.InList(value, _, True) | t.Between(value, _, _, True):
            return value
        case t.Not(t.Compare("=" | "like") | t.InList(negated=False) | t.Between(negated=False) as inner):
            return tested(inner)
    return None


def _through_nullable_keys(block: t.Select, wording: Wording, columns: Columns) -> t.Select:
    """A ticket with no team is not in the Hardware team, and a join to the teams would lose it."""
    catalog, parts = columns.catalog, list(t.conjuncts(block.filter))
    for place, part in enumerate(parts):
        test = part.parts[0] if isinstance(part, t.Junction) and isinstance(part.parts[-1], t.IsNull) else part
        value = _excluded_value(test, wording)
        if not isinstance(value, t.ColumnRef) or block.via or len(columns.tables(part)) != 1:
            continue
        parent = columns.tables(part)[0]
        others = columns.tables(replace(block, filter=t.conjoin(*parts[:place], *parts[place + 1 :])))
        keys = [key for key in columns.schema.keys_to(parent) if key.child in others and len(key.columns) == 1]
        if parent not in others and len(keys) == 1:
            key = columns.at(catalog.index[keys[0].child, keys[0].columns[0]])
            if key.has_nulls:
                path = t.Path(catalog.items[key.item].column_ref, value.name)
                moved = test.rewrite(lambda node, value=value, path=path: path if node == value else node)  # type: ignore[misc]
                parts[place] = either(moved, t.IsNull(path))
    return replace(block, filter=t.conjoin(*parts))


def without_nulls(query: t.Query, columns: Columns) -> t.Query:
    """Adds `is not null` under `not in` and `least`, where the column holds NULLs, or may."""

    def guarded(block: Any, value: Any) -> Any:
        if isinstance(block, t.SetOperation):
            return replace(block, left=guarded(block.left, value), right=guarded(block.right, value))
        value = value or block.items[0]
        counted = value.value if isinstance(value, t.Filtered | t.Per) else value
        if is_counting(counted):
            return block
        nodes = list(columns.nodes(value, subqueries=False))
        is_nullable = any(stored.has_nulls or stored.fillers for stored in map(columns.of, nodes) if stored)
        if not is_nullable and not any(isinstance(node, t.Series | t.Filtered) for node in nodes):
            return block
        is_tested = value in map(tested, t.conjuncts(block.filter))
        return block if is_tested else with_conditions(block, t.IsNull(value, negated=True))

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


def without_deleted(label: t.Query, wording: Wording, columns: Columns, findings: Findings) -> t.Query:
    """Leaves out the soft-deleted rows of the tables that are listed or measured, and of no others."""
    marks = {table: mark for table in _subjects(label, columns) if (mark := _deletion_mark(table, columns))}
    if not marks or wording.find(_ABOUT_DELETION):
        return label
    named = columns.catalog.named_by(columns.nodes(label))
    marks = {table: mark for table, mark in marks.items() if mark.item not in named}

    conditions = {table: _is_not_deleted(mark, columns) for table, mark in marks.items()}
    findings.notes += [f"Deleted rows of {table.name} are left out, by {mark}." for table, mark in marks.items()]

    def in_aggregate(node: Any) -> Any:
        measured = _measured(node, columns) if isinstance(node, t.Aggregate | t.CountRows | t.Output) else []
        return t.Filtered(node, conditions[measured[0]]) if len(measured) == 1 and measured[0] in marks else node

    def in_block(node: Any) -> Any:
        if not isinstance(node, t.Select):
            return node
        if len({table for item in node.items for table in _measured(item, columns)}) > 1:
            return node.rewrite(in_aggregate)  # a deleted order's payments still count beside the orders
        own = [conditions[table] for table in columns.tables(node) if table in marks]
        return with_conditions(node, *own) if own else node

    return label.rewrite(in_block)


def _measured(value: t.Node, columns: Columns) -> list[Table]:
    """The tables whose rows are aggregated."""
    aggregates = (n for n in columns.nodes(value, subqueries=False) if isinstance(n, t.Aggregate | t.CountRows))
    return list(dict.fromkeys(columns.finest(tables) for tables in map(columns.tables, aggregates) if tables))


def _subjects(label: t.Query, columns: Columns) -> list[Table]:
    """The aggregated tables. Where none is shown, also the table whose rows are listed."""
    tables = []
    for block in answering_blocks(label):
        tables += _measured(block, columns)
        if not any(map(columns.is_aggregated, block.items)):
            listed = list(dict.fromkeys(table for item in block.items for table in columns.tables(item)))
            tables += [columns.finest(listed)] if listed else []
    return tables


def _deletion_mark(table: Table, columns: Columns) -> StoredColumn | None:
    for item in columns.catalog.columns_of(table):
        words = set(name_words(columns.catalog.items[item].column_ref.name))
        if words & _DELETION and words - _BESIDE_DELETION <= _DELETION:
            stored = columns.at(item)
            is_flag = all(str(cell).strip().lower() in FLAGS for cell in stored.samples)
            is_unused = stored.complete and is_flag and not any(FLAGS[str(c).strip().lower()] for c in stored.samples)
            is_delivery = "del" in words and storage_of(stored)  # `del_dt`
            if (is_flag or storage_of(stored)) and not is_unused and not is_delivery:
                return stored
    return None


def _is_not_deleted(mark: StoredColumn, columns: Columns) -> t.Condition:
    column = columns.catalog.items[mark.item].column_ref
    if storage_of(mark):
        return t.IsNull(column)
    is_false = t.Compare("=", column, t.Constant("false"))
    return either(is_false, t.IsNull(column)) if mark.has_nulls or mark.fillers else is_false


def with_descriptions(label: t.Query, wording: Wording, columns: Columns) -> t.Query:
    """Where a table has no name column, the network lists bare row numbers. Its first text goes beside them."""
    match label:
        case t.Select((t.ColumnRef() as key,), per=None, distinct=False) if not wording.find(_NUMBERS_ASKED):
            stored = columns.of(key)
            if stored and stored.words == ["id"] and stored.holds_numbers:
                texts = [column.name for column in stored.table.columns if column.kind == "text" and not column.secret]
                if texts and not names_row(stored.table, texts):
                    return replace(label, items=(key, replace(key, name=texts[0])))
    return label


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
