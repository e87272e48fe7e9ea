"""Resolves the names in a syntax tree, checks that it has a meaning, and plans each block."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any

from semql import tree as t
from semql.compiler.ir.bound import (
    Block,
    Compound,
    Expr,
    Field,
    Link,
    Measure,
    Relation,
    Source,
    fields_in,
    measures_in,
)
from semql.compiler.ir.functions import FUNCTIONS, UNITS
from semql.compiler.planner import plan_block
from semql.compiler.planner.dependencies import is_unique
from semql.compiler.planner.derived import derived_table
from semql.compiler.planner.joins import Tie
from semql.compiler.planner.routes import keys_of
from semql.errors import CompileError, LimitError, UnknownNameError, did_you_mean
from semql.limits import MAX_EXPANSION, TOO_LONG
from semql.parser.rules import AGGREGATES
from semql.schema import Column, ForeignKey, Schema, Table

Defined = dict[str, Table]  # the `with` definitions in reach, by case-folded name


def bind(query: t.Query, schema: Schema, defined: Defined, parent: Scope | None = None) -> Relation:
    if isinstance(query, t.Select):
        return Scope(schema, defined, parent).bind(query)
    if isinstance(query, t.SetOperation):
        return combine(
            query.operator, bind(query.left, schema, defined, parent), bind(query.right, schema, defined, parent)
        )
    definitions = {}
    defined = dict(defined)
    for definition in query.definitions:
        if defined.get(definition.name.casefold()) in definitions:
            raise CompileError(f"`with` defines {definition.name} twice.")
        relation = bind(definition.query, schema, defined, parent)
        table = derived_table(definition.name, relation)
        definitions[table] = relation
        defined[definition.name.casefold()] = table
    return define(definitions, bind(query.body, schema, defined, parent))


def combine(operator: str, left: Relation, right: Relation) -> Compound:
    widths = len(left.first.items), len(right.first.items)
    if widths[0] != widths[1]:
        raise CompileError(f"The two sides of `{operator}` select {widths[0]} and {widths[1]} columns.")
    return Compound(operator, left, right)


def define(definitions: dict[Table, Relation], body: Relation) -> Relation:
    body.definitions = definitions | body.definitions
    for relation in definitions.values():
        body.outer.update(relation.outer)
    return body


def one_column(relation: Relation) -> Expr:
    if len(relation.first.items) != 1:
        raise CompileError(f"A subquery that stands for a value selects one column, not {len(relation.first.items)}.")
    return relation


def _word(node: t.Node, names: Collection[str]) -> t.Word:
    """A tree may be built by hand, and its words go into the SQL as they are."""
    if not isinstance(node, t.Word) or node.name not in names:
        raise CompileError(f"Expected {' or '.join(names) or 'a value'}, not {node}.")
    return node


def owners_of(value: Expr, block: Block) -> tuple[Source, ...]:
    """The sources of this block that an aggregate's argument names."""
    if type(value) is Field and value not in block.outer:
        return (value.source.root,)
    if measures_in([value]):
        raise CompileError("An aggregate cannot hold another. Compute the inner one in a `with` definition.")
    fields = fields_in([value])
    owners = tuple({field.source.root: None for field in fields if field not in block.outer})
    if fields and not owners:
        raise CompileError("An aggregate in a subquery must name a table of that subquery, not only outer ones.")
    return owners


class Scope:
    """The names of one block. A table joins the core when it is first named."""

    def __init__(self, schema: Schema, defined: Defined, parent: Scope | None) -> None:
        self.schema, self.defined, self.parent = schema, defined, parent
        self.block = Block()
        self.stated: dict[str | Table, Source] = {}  # by case-folded alias, or by table
        self.outputs: dict[str, Expr] = {}
        self.named: dict[str, t.Value] = {}  # the outputs as they were written
        self.expansion = 0  # the nodes that the uses of output names repeat
        self.subqueries: dict[object, Expr] = {}
        self.unplaced: list[Source] = []  # while binding an `on`: its own source, and those joined later

    def bind(self, select: t.Select) -> Block:
        block = self.block
        block.distinct = select.distinct
        joins = [(via, self._introduce(via)) for via in select.via if isinstance(via, t.Join)] if select.via else []
        self._items(select.items)
        if select.filter:
            self._filter(select.filter)
        if select.ranking:
            self._ranking(select.ranking)
        if select.per is not None:
            block.per = self._plain([self.value(value) for value in select.per], "per")
        if select.via:
            self._via(select.via, joins)
        try:
            block.plan = plan_block(block, self.schema)
        except Tie as tie:
            tie.select = select
            raise
        return block

    def _items(self, items: tuple[t.Item, ...]) -> None:
        block = self.block
        for item in items:
            if type(item) is t.Star:
                source = block.stars[len(block.items)] = self.source(item.table.name, item.table.namespace)
                block.items += map(source.field, source.table.columns)
            elif type(item) is t.Named:
                block.names[len(block.items)] = item.name
                block.items.append(self.value(item.value))
                self.named.setdefault(item.name.casefold(), item.value)
            else:
                block.items.append(self.value(item))
        if block.names:
            self.outputs = {name.casefold(): block.items[index] for index, name in reversed(block.names.items())}

    def _filter(self, condition: t.Condition) -> None:
        block = self.block
        for part in map(self.value, t.conjuncts(condition)):
            (block.having if block.measures and measures_in([part]) else block.where).append(part)

    def _ranking(self, ranking: t.Order | t.Superlative) -> None:
        block = self.block
        if isinstance(ranking, t.Superlative):
            block.least, block.limit = ranking.direction == "least", ranking.count
            block.order = [t.SortKey(self.value(ranking.value), not block.least)]
        else:
            block.order = [t.SortKey(self.value(key.value), key.descending, key.nulls_largest) for key in ranking.keys]
            block.limit, block.offset = ranking.limit, ranking.offset

    def _plain(self, expressions: list[Expr], clause: str) -> list[Expr]:
        if measures_in(expressions):
            raise CompileError(f"`{clause}` cannot hold an aggregate.")
        return expressions

    def _introduce(self, join: t.Join) -> Source:
        source = Source(self._table(join.table.name, join.table.namespace), join.alias)
        if self.stated.setdefault(source.table if join.alias is None else join.alias.casefold(), source) is not source:
            raise CompileError(f"{join.alias or join.table} is joined twice. Give each use its own name with `as`.")
        return source

    def _via(self, items: tuple[t.Via, ...], joins: list[tuple[t.Join, Source]]) -> None:
        block = self.block
        for via in items:
            if isinstance(via, t.ViaTable):
                block.via_tables += (self.source(via.table.name, via.table.namespace),)
            elif isinstance(via, t.ViaKey):
                self._via_key(via.column)
        for number, (join, source) in enumerate(joins):
            self.unplaced = [later for _, later in joins[number:]]
            on = self._plain([self.value(part) for part in t.conjuncts(join.on)], "on")
            for field in fields_in(on):
                if field.source.root in self.unplaced[1:]:
                    raise CompileError(
                        f"The `on` of {join.table} names {field.source.table.name}, which is joined later."
                    )
            block.joins.append(Link(source, join.kind, on if on or join.kind == "cross" else None))

    def _via_key(self, ref: t.ColumnRef) -> None:
        table = self.schema.find(ref.table, ref.namespace)
        if ref.outer:
            raise CompileError("`via` cannot name a key of an enclosing query.")
        if ref.namespace is None and not (table and table.find(ref.name)) and self.schema.find(ref.name, ref.table):
            self.block.via_tables += (self.source(ref.name, ref.table),)
        else:
            self.block.via_keys += (self.source(ref.table, ref.namespace).named(ref.name),)

    def _table(self, name: str, namespace: str | None) -> Table:
        if self.defined and namespace is None and name.casefold() in self.defined:
            return self.defined[name.casefold()]
        return self.schema.table(name, namespace)

    def source(self, name: str, namespace: str | None) -> Source:
        if self.stated and namespace is None and name.casefold() in self.stated:
            return self.stated[name.casefold()]
        table = self._table(name, namespace)
        source = self.block.core.get(table) or self.stated.get(table)
        if source is None:
            source = self.block.core[table] = Source(table)
        return source

    def value(self, node: t.Node) -> Expr:
        """The bound form of a value or a condition."""
        return _BINDERS.get(type(node), Scope._parts)(self, node)

    def _parts(self, node: t.Node) -> Expr:
        parts = [getattr(node, name) for name in node.__match_args__]
        for index, part in enumerate(parts):
            if isinstance(part, t.Node):
                parts[index] = self.value(part)
            elif isinstance(part, tuple):
                parts[index] = tuple(map(self.value, part))
        return type(node)(*parts)

    def _column(self, ref: t.ColumnRef) -> Field:
        if not ref.outer:
            return self.source(ref.table, ref.namespace).named(ref.name)
        if self.parent is None:
            raise UnknownNameError(f"`outer` leaves a subquery, but there is no query around {ref.table}.{ref.name}.")
        field = self.parent._column(t.ColumnRef(ref.table, ref.name, ref.namespace, ref.outer - 1))
        self.block.outer[field] = None
        return field

    def _path(self, path: t.Path) -> Expr:
        table, reach = self._target(path.key, path.name)
        return reach(table.column(path.name))

    def _target(self, ref: t.ColumnRef | t.Path, wanted: str) -> tuple[Table, Callable[[Column], Expr]]:
        """The table that a key leads to, and a function that gives the value of one of its columns."""
        if isinstance(ref, t.Path):
            table, reach = self._target(ref.key, ref.name)
        else:
            source = self._column(ref).source
            table = source.table

            def reach(column: Column) -> Expr:
                return self._column(t.ColumnRef(ref.table, column.name, ref.namespace, ref.outer))

        key = self._path_key(table, table.column(ref.name), wanted)
        values = [reach(table.column(name)) for name in key.columns]
        start = values[0]
        joinable = type(start) is Field and start not in self.block.outer and start.source.root not in self.unplaced
        if joinable and is_unique(key.parent, key.references):
            return key.parent, start.source.follow(key).field
        return key.parent, lambda column: self._fetch(key, values, column)

    def _path_key(self, table: Table, column: Column, wanted: str) -> ForeignKey:
        keys = keys_of(self.schema, table, column.name)
        if not keys:
            known = (name for key in self.schema.keys_from(table) for name in key.columns)
            hint = did_you_mean(column.name, known)
            raise CompileError(f"{table.name}.{column.name} is no foreign key, so `->` cannot follow it.{hint}")
        keys = [key for key in keys if key.parent.find(wanted)] or keys[:1]
        keys = [key for key in keys if len(key.columns) == 1] or keys
        if len(keys) > 1:
            raise CompileError(
                f"{table.name}.{column.name} belongs to several foreign keys. Use `via join ... on ...`."
            )
        return keys[0]

    def _fetch(self, key: ForeignKey, values: list[Expr], column: Column) -> Expr:
        """A path as a subquery, where a left join could repeat rows or would come too late."""
        if (key, *values, column) not in self.subqueries:
            source = Source(key.parent)
            item: Expr = source.field(column)
            references: list[Expr] = [source.named(name) for name in key.references]
            where = [t.Compare("=", a, b) for a, b in zip(references, values, strict=True)]
            block: Expr = Block([item], where=where, core={key.parent: source}, outer=dict.fromkeys(fields_in(values)))
            if not is_unique(key.parent, key.references):
                block.order, block.limit = [t.SortKey(item)], 1
            block.plan = plan_block(block, self.schema)
            self.subqueries[key, *values, column] = t.Subquery(block)
        return self.subqueries[key, *values, column]

    def _output(self, output: t.Output) -> Expr:
        name = output.name
        if name.casefold() in self.outputs:
            self.expansion += sum(1 for _ in self.named[name.casefold()].walk())
            if self.expansion > MAX_EXPANSION:
                raise LimitError(TOO_LONG)
            return self.outputs[name.casefold()]
        from semql.printer import quote

        tables = [*self.block.core, *self.defined.values(), *self.schema.tables]
        known = {f"{quote(table.name)}.{quote(column.name)}": None for table in tables if (column := table.find(name))}
        hint = f" Did you mean {' or '.join(list(known)[:3])}?" if known else did_you_mean(name, self.outputs)
        raise UnknownNameError(f"{name} is not the name of a selected item. Write table.column, or 'text'.{hint}")

    def _count_rows(self, count: t.CountRows) -> Measure:
        owners = (self.source(count.table.name, count.table.namespace),) if count.table else ()
        self.block.measures.append(Measure("count", None, owners))
        return self.block.measures[-1]

    def _aggregate(self, node: t.Aggregate) -> Measure:
        if node.function not in AGGREGATES:
            raise CompileError(f"There is no aggregate {node.function}.")
        value = self.value(node.value)
        owners = owners_of(value, self.block)
        separator = node.separator.value if node.separator else None
        if node.quantifier == "all" or node.function == "any":
            owners = ()
        self.block.measures.append(Measure(node.function, value, owners, node.quantifier == "distinct", separator))
        return self.block.measures[-1]

    def _call(self, call: t.Call) -> Expr:
        if call.name not in FUNCTIONS or not FUNCTIONS[call.name].takes(len(call.arguments)):
            raise CompileError(f"There is no function {call.name} with {len(call.arguments)} arguments.")
        arguments: list[Expr] = list(call.arguments)
        unit = [_word(arguments.pop(), UNITS)] if "unit" in FUNCTIONS[call.name].parameters else []
        return t.Call(call.name, (*map(self.value, arguments), *unit))

    def _query(self, query: t.Query) -> Expr:
        """Equal subqueries are bound once, so that a value that holds one can be both selected and grouped by."""
        if query not in self.subqueries:
            self.subqueries[query] = bind(query, self.schema, self.defined, self)
        return self.subqueries[query]


_BINDERS: dict[type, Callable[[Scope, Any], Expr]] = {
    t.ColumnRef: Scope._column,
    t.Path: Scope._path,
    t.Output: Scope._output,
    t.CountRows: Scope._count_rows,
    t.Aggregate: Scope._aggregate,
    t.Call: Scope._call,
    t.Compare: lambda scope, node: t.Compare(node.operator, scope.value(node.left), scope.value(node.right)),
    t.Subquery: lambda scope, node: t.Subquery(one_column(scope._query(node.query))),
    t.InQuery: lambda scope, node: t.InQuery(
        scope.value(node.value), one_column(scope._query(node.query)), node.negated
    ),
    t.Exists: lambda scope, node: t.Exists(scope._query(node.query)),
    t.Cast: lambda scope, node: t.Cast(scope.value(node.value), _word(node.type, ("integer", "real", "text"))),
    t.Word: lambda _, node: _word(node, ()),
    **dict.fromkeys((t.Number, t.String, t.Constant), lambda _, node: node),
}
