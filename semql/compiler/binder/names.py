"""What the tables, columns and paths in one block refer to."""

from __future__ import annotations

from collections.abc import Callable

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block
from semql.compiler.ir.bound import Expr, Field, Source
from semql.compiler.planner.dependencies import is_unique
from semql.compiler.planner.rule2_paths import fetched, path_key
from semql.compiler.routing.routes import keys_of
from semql.errors import UnknownNameError, did_you_mean
from semql.schema import TEMPORAL, Column, Schema, Table

Derived = dict[str, Table]  # the `with` tables in reach, by case-folded name
Reach = Callable[[Column], Expr]  # gives the value of a column of one row


class Names:
    """A table joins the block's core when it is first named."""

    def __init__(self, schema: Schema, derived: Derived, parent: Names | None) -> None:
        self.schema, self.derived, self.parent = schema, derived, parent
        self.block = Block()
        self.stated: dict[str | Table, Source] = {}  # by case-folded alias, or by table
        self.unplaced: list[Source] = []  # while binding an `on`: its own source, and those joined later
        self._fetched: dict[object, Expr] = {}

    def table(self, name: str, namespace: str | None) -> Table:
        if self.derived and namespace is None and name.casefold() in self.derived:
            return self.derived[name.casefold()]
        return self.schema.table(name, namespace)

    def source(self, name: str, namespace: str | None) -> Source:
        if self.stated and namespace is None and name.casefold() in self.stated:
            return self.stated[name.casefold()]
        table = self.table(name, namespace)
        source = self.block.core.get(table) or self.stated.get(table)
        if source is None:
            source = self.block.core[table] = Source(table)
        return source

    def column(self, ref: t.ColumnRef) -> Field:
        if not ref.outer:
            return self.source(ref.table, ref.namespace).named(ref.name)
        if self.parent is None:
            raise UnknownNameError(f"`outer` leaves a subquery, but there is no query around {ref.table}.{ref.name}.")
        field = self.parent.column(t.ColumnRef(ref.table, ref.name, ref.namespace, ref.outer - 1))
        self.block.outer[field] = None
        return field

    def path(self, path: t.Path) -> Expr:
        """Each `->` follows a foreign key, until one meets a JSON column. The rest name a field of that."""
        names = []
        start: t.ColumnRef | t.Path = path
        while isinstance(start, t.Path):
            names.append(start.name)
            start = start.key
        names.reverse()
        table, reach = self.column(start).source.table, self._same_row(start)
        column = table.column(start.name)
        for place, name in enumerate(names):
            if is_json(column) and not keys_of(self.schema, table, column.name):
                return _json_field(reach(column), column, names[place:])
            table, reach = self._follow(table, column, name, reach)
            column = table.column(name)
        return reach(column)

    def _same_row(self, ref: t.ColumnRef) -> Reach:
        return lambda column: self.column(t.ColumnRef(ref.table, column.name, ref.namespace, ref.outer))

    def _follow(self, table: Table, column: Column, wanted: str, reach: Reach) -> tuple[Table, Reach]:
        key = path_key(self.schema, table, column, wanted)
        starts = [reach(table.column(name)) for name in key.columns]
        start = starts[0]
        is_placed = type(start) is Field and start not in self.block.outer and start.source.root not in self.unplaced
        if type(start) is Field and is_placed and is_unique(key.parent, key.references):
            return key.parent, start.source.follow(key).field
        conditions = [b.Compare("=", reach(table.column(key.when[0])), t.String(key.when[1]))] if key.when else []

        def fetch(target: Column) -> Expr:
            # One subquery for equal paths, so that a path can be both selected and grouped by.
            return self._fetched.setdefault((key, *starts, target), fetched(key, starts, target, conditions))

        return key.parent, fetch


def is_json(column: Column) -> bool:
    return bool(column.json_fields) or "json" in column.declared_type.lower()


def _json_field(value: Expr, column: Column, names: list[str]) -> Expr:
    """Only some rows were seen, so a field that none of them has is of an unknown kind, unless it looks like a slip."""
    known = dict(column.json_fields)
    wanted = names[0]
    spelled = wanted if wanted in known else next((n for n in known if n.casefold() == wanted.casefold()), None)
    if spelled is None:
        hint = did_you_mean(wanted, known)
        if hint:
            raise UnknownNameError(f"The JSON column {column.name} has no field {wanted}.{hint}")
        return b.JsonField(value, tuple(map(t.String, names)), "other")
    path, kind = (t.String(spelled), *map(t.String, names[1:])), known[spelled] if len(names) == 1 else "other"
    if kind in TEMPORAL:  # JSON has no dates, only texts that spell them
        return b.Call(kind, (b.JsonField(value, path, "text"),))
    return b.JsonField(value, path, kind)
