"""What the names in one block of a query stand for. A name that is not known is no error here: it stands for itself."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from copy import copy
from typing import NamedTuple

from semql import tree as t
from semql.schema import Column, Kind, Schema, Table

Expression = t.Value | t.Condition
_DATE_FUNCTIONS = frozenset(
    {"date", "datetime", "today", "now", "date_add", "add_months", "date_trunc", "from_epoch"}
    | {"year_month", "year_quarter"}
)


class Rows(NamedTuple):
    """One use of a table in a block."""

    table: Table
    alias: str | None = None


def first_block(query: t.Query) -> t.Select:
    """The block that names a query's columns."""
    while not isinstance(query, t.Select):
        query = query.body if isinstance(query, t.With) else query.left
    return query


def unnamed(item: t.Value | t.Named) -> t.Value:
    return item.value if isinstance(item, t.Named) else item


class Scope:
    def __init__(self, schema: Schema, select: t.Select | None = None, parent: Scope | None = None) -> None:
        self.schema, self.parent = schema, parent
        self._steps: dict[str, Table] = parent._steps if parent else {}  # the `with` definitions in reach
        self._unknown: dict[t.TableRef, Table] = parent._unknown if parent else {}
        items, via = (select.items, select.via) if select else ((), ())
        self.named = {item.name.casefold(): item.value for item in reversed(items) if isinstance(item, t.Named)}
        self._aliases = {join.alias.casefold(): join for join in via if isinstance(join, t.Join) and join.alias}
        self._aggregated: dict[str, bool] = {}  # for each bare name that was looked into

    def after(self, definition: t.Definition) -> Scope:
        """This scope, with a `with` definition in reach."""
        block = first_block(definition.query)
        inner = Scope(self.schema, block, self)
        columns: list[Column] = []
        for item in block.items:
            if isinstance(item, t.Star):
                columns += inner.rows(item.table).table.columns
            elif isinstance(item, t.ColumnRef | t.Path):
                columns.append(inner.place(item)[1])
            else:
                name = item.name if isinstance(item, t.Named | t.Output) else f"column{len(columns) + 1}"
                columns.append(Column(name, inner.kind(unnamed(item))))
        scope = copy(self)
        scope._steps = self._steps | {definition.name.casefold(): Table(definition.name, tuple(columns))}
        return scope

    def table(self, ref: t.TableRef) -> Table:
        if ref.namespace is None and ref.name.casefold() in self._steps:
            return self._steps[ref.name.casefold()]
        found = self.schema.find(ref.name, ref.namespace)
        return found or self._unknown.setdefault(ref, Table(ref.name, (), namespace=ref.namespace))

    def rows(self, ref: t.TableRef | t.ColumnRef) -> Rows:
        if isinstance(ref, t.ColumnRef):
            scope = self
            for _ in range(ref.outer):
                scope = scope.parent or scope
            return scope.rows(t.TableRef(ref.table, ref.namespace))
        join = self._aliases.get(ref.name.casefold()) if ref.namespace is None else None
        return Rows(self.table(join.table), join.alias) if join else Rows(self.table(ref))

    def place(self, ref: t.ColumnRef | t.Path) -> tuple[Table, Column]:
        """The column that a reference or a path ends at. A field of a JSON column counts as a column."""
        if isinstance(ref, t.ColumnRef):
            table = self.rows(ref).table
            return table, table.find(ref.name) or Column(ref.name)
        table, start = self.place(ref.key)
        for key in self.schema.keys_from(table):
            if start.name in key.columns and (column := key.parent.find(ref.name)):
                return key.parent, column
        return table, Column(ref.name, dict(start.json_fields).get(ref.name, "other"))

    def meaning(self, name: t.Output) -> Expression | None:
        """A selected item's value, or else a definition. In `revenue as revenue`, the first is the definition."""
        value = self.named.get(name.name.casefold())
        if value is None or any(_is_name(node, name.name) for node in value.walk(subqueries=False)):
            return self.schema.definition(name.name)
        return value

    def resolved(self, value: t.Value) -> t.Value:
        """The selected value, where `value` is its `as` name."""
        return self.named.get(value.name.casefold(), value) if isinstance(value, t.Output) else value

    def is_aggregate(self, node: t.Node) -> bool:
        """Whether the node is computed for a group of rows. A `per` value or a window is a plain value of each row."""
        match node:
            case t.Aggregate() | t.CountRows():
                return True
            case t.Per() | t.Select() | t.SetOperation() | t.With():
                return False
            case t.Window(function, partition, order):
                applied = function.value if isinstance(function, t.Filtered) else function
                return any(map(self.is_aggregate, (*applied.children(), *partition, *order)))
            case t.Output(name):
                if name not in self._aggregated:
                    self._aggregated[name] = False  # ends a circle of names
                    meaning = self.meaning(node)
                    self._aggregated[name] = meaning is not None and self.is_aggregate(meaning)
                return self._aggregated[name]
        return any(map(self.is_aggregate, node.children()))

    def is_grouped(self, select: t.Select) -> bool:
        parts = (*select.items, select.filter, select.ranking)
        return select.per is not None or any(self.is_aggregate(part) for part in parts if part)

    def rows_in(self, nodes: Iterable[t.Node]) -> list[Rows]:
        """The tables that the nodes name, each once, through bare names too. Subqueries are not looked into."""
        found, names, waiting = [], set(), list(nodes)
        while waiting:
            for part in waiting.pop(0).walk(subqueries=False):
                if isinstance(part, t.TableRef) or (isinstance(part, t.ColumnRef) and not part.outer):
                    found.append(self.rows(part))
                elif isinstance(part, t.Output) and part not in names and (meaning := self.meaning(part)):
                    names.add(part)
                    waiting.append(meaning)
        return list(dict.fromkeys(found))

    def group_keys(self, select: t.Select) -> list[t.Value]:
        """The values that make a grouped block's groups, by rule 4."""
        keys: list[t.Value] = []
        if select.per is not None:
            keys += select.per
        else:
            for item in select.items:
                if not isinstance(item, t.Star):
                    keys += self._plain_parts(unnamed(item))
        if isinstance(select.ranking, t.Superlative):
            keys += select.ranking.within
        return list(dict.fromkeys(map(self.resolved, keys)))

    def _plain_parts(self, value: t.Value) -> Iterator[t.Value]:
        if not self.is_aggregate(value):
            if any(isinstance(node, t.ColumnRef | t.TableRef | t.Output) for node in value.walk(subqueries=False)):
                yield value
        elif isinstance(value, t.Arithmetic | t.Call | t.Cast | t.Negate):
            for part in value.children():
                if isinstance(part, t.Value):
                    yield from self._plain_parts(part)

    def kind(self, value: t.Node) -> Kind:
        """The kind of a value where it is plain to see, and otherwise `other`."""
        match value:
            case t.ColumnRef() | t.Path():
                return self.place(value)[1].kind
            case t.Aggregate("min" | "max" | "any", inner) | t.Filtered(inner) | t.Per(inner):
                return self.kind(inner)
            case t.Call(name) if name in _DATE_FUNCTIONS:
                return "datetime"
        return "other"


def _is_name(node: t.Node, name: str) -> bool:
    return isinstance(node, t.Output) and node.name.casefold() == name.casefold()
