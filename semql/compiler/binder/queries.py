"""Binds queries and their clauses. Each block is planned at once, since a `with` table's keys follow from its plan."""

from __future__ import annotations

from semql import tree as t
from semql.compiler.binder.expressions import Expressions
from semql.compiler.binder.forms import plain
from semql.compiler.binder.names import Derived, Names
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Compound, Cut, Relation
from semql.compiler.ir.bound import JoinStep, Source
from semql.compiler.ir.walking import conjuncts, fields_in, holds
from semql.compiler.planner.derived import derived_table
from semql.compiler.planner.pipeline import plan_block
from semql.compiler.planner.rule1_joins import Tie
from semql.compiler.planner.rule3_filters import place_filter
from semql.compiler.steps.pipeline import plan_steps
from semql.errors import CompileError
from semql.schema import Schema, Table


def bind(query: t.Query, schema: Schema, derived: Derived, parent: Names | None = None) -> Relation:
    if isinstance(query, t.Select):
        return Clauses(schema, derived, parent).bind(query)
    if isinstance(query, t.SetOperation):
        left, right = bind(query.left, schema, derived, parent), bind(query.right, schema, derived, parent)
        return combine(query.operator, left, right)
    definitions = {}
    derived = dict(derived)
    for definition in query.definitions:
        if derived.get(definition.name.casefold()) in definitions:
            raise CompileError(f"`with` defines {definition.name} twice.")
        relation = bind(definition.query, schema, derived, parent)
        table = derived_table(definition.name, relation)
        definitions[table] = relation
        derived[definition.name.casefold()] = table
    return define(definitions, bind(query.body, schema, derived, parent))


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


def _heading(item: t.Value) -> str | None:
    match item:
        case t.Series(name) | t.Aggregate("median" | "percentile" | "stddev" as name):
            return name
        case t.Window(t.Call(name) | t.Aggregate(name)) | t.Per(t.Aggregate(name)):
            return name
        case t.Window(t.CountRows()) | t.Per(t.CountRows()):
            return "count"
        case t.Share():
            return "share"
        case t.Percent():
            return "percent"
    return None


class Clauses(Expressions):
    def __init__(self, schema: Schema, derived: Derived, parent: Names | None) -> None:
        super().__init__(schema, derived, parent)
        self._subqueries: dict[t.Query, Relation] = {}

    def query(self, query: t.Query) -> Relation:
        """Equal subqueries are bound once, so that a value that holds one can be both selected and grouped by."""
        if query not in self._subqueries:
            self._subqueries[query] = bind(query, self.schema, self.derived, self)
        return self._subqueries[query]

    def bind(self, select: t.Select) -> Block:
        block = self.block
        block.written, block.distinct = select, select.distinct
        joins = [(via, self._introduce(via)) for via in select.via if isinstance(via, t.Join)]
        self._items(select.items)
        if select.filter:
            place_filter(block, self.condition(select.filter))
        if select.ranking:
            self._ranking(select.ranking)
        if select.per is not None:
            block.per = list(plain(map(self.value, select.per), "`per`"))
        if select.via:
            self._via(select.via, joins)
        try:
            block.plan = plan_steps(block, self.schema) if block.has_steps else plan_block(block, self.schema)
        except Tie as tie:
            tie.select = select
            raise
        return block

    def _items(self, items: tuple[t.Item, ...]) -> None:
        block = self.block
        named: dict[str, tuple[t.Value, b.Expr]] = {}
        for item in items:
            if isinstance(item, t.Star):
                source = block.stars[len(block.items)] = self.source(item.table.name, item.table.namespace)
                block.items += source.all_fields()
            elif isinstance(item, t.Named):
                block.names[len(block.items)] = item.name
                block.items.append(self.value(item.value))
                named.setdefault(item.name.casefold(), (item.value, block.items[-1]))
                if self.schema.definition(item.name):  # for the items after it too, the name is this item's
                    self.outputs[item.name.casefold()] = named[item.name.casefold()]
            else:
                if isinstance(item, t.Output):  # a definition heads its column
                    block.names[len(block.items)] = item.name
                elif heading := _heading(item):
                    block.headings[len(block.items)] = heading
                block.items.append(self.value(item))
        self.outputs = named

    def _ranking(self, ranking: t.Order | t.Superlative) -> None:
        block = self.block
        if isinstance(ranking, t.Order):
            block.order, block.limit, block.offset = self.sort_keys(ranking.keys), ranking.limit, ranking.offset
            return
        block.least = ranking.direction == "least"
        block.order = [b.SortKey(self.value(ranking.value), not block.least)]
        within = self.keys(ranking.within, "within")
        if within or ranking.with_ties:
            block.cut, block.has_steps = Cut(ranking.count, within, ranking.with_ties), True
        else:
            block.limit = ranking.count

    def _introduce(self, join: t.Join) -> Source:
        source = Source(self.table(join.table.name, join.table.namespace), join.alias)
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
            on = list(plain(conjuncts(self.condition(join.on)), "`on`")) if join.on else []
            if holds(on, b.PerValue):
                raise CompileError("`on` cannot hold an aggregate.")
            for field in fields_in(on):
                if field.source.root in self.unplaced[1:]:
                    raise CompileError(
                        f"The `on` of {join.table} names {field.source.table.name}, which is joined later."
                    )
            block.joins.append(JoinStep(source, join.kind, on if on or join.kind == "cross" else None))

    def _via_key(self, ref: t.ColumnRef) -> None:
        table = self.schema.find(ref.table, ref.namespace)
        if ref.outer:
            raise CompileError("`via` cannot name a key of an enclosing query.")
        if ref.namespace is None and not (table and table.find(ref.name)) and self.schema.find(ref.name, ref.table):
            self.block.via_tables += (self.source(ref.name, ref.table),)
        else:
            self.block.via_keys += (self.source(ref.table, ref.namespace).named(ref.name),)
