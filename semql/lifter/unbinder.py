"""A bound query as a syntax tree: the binder's inverse."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from typing import Any, Literal

from semql import tree as t
from semql.compiler.ir.blocks import Block, Compound, Relation, unused
from semql.compiler.ir.bound import Case, Expr, Field, JoinStep, JsonField, Measure, Over, Source
from semql.compiler.ir.functions import WINDOW_FUNCTIONS
from semql.compiler.ir.walking import as_syntax, fields_in
from semql.lifter.overrides import is_superlative

_UNCHANGED = (t.Number, t.String, t.Constant, t.Word, t.Frame, str, bool, int, type(None))


class Unbinder:
    def __init__(self) -> None:
        self.depth = 0
        self.may_shorten = False  # whether there is a window, a `with`, or an aggregate of a CASE or in a subquery
        self.depths: dict[Source, int] = {}  # of the block that each source belongs to
        self.keys: dict[Source, Field] = {}  # the key that a path follows to each of its sources
        self.outputs: dict[int, t.Output] = {}  # by the identity of a named item

    def query(self, relation: Relation) -> Any:
        definitions = tuple(self._definitions(relation))
        self.may_shorten |= bool(definitions)
        body = self._body(relation)
        return t.With(definitions, body) if definitions else body

    def _definitions(self, relation: Relation) -> Iterator[t.Definition]:
        yield from (t.Definition(table.name, self.query(query)) for table, query in relation.definitions.items())
        if isinstance(relation, Compound):
            yield from self._definitions(relation.left)
            yield from self._definitions(relation.right)

    def _body(self, relation: Any) -> Any:
        if isinstance(relation, Compound):
            operator: Any = relation.operator
            return t.SetOperation(operator, self._body(relation.left), self._body(relation.right))
        outputs, self.outputs = self.outputs, {}
        self.depth += 1
        select = self._select(relation)
        self.depth -= 1
        self.outputs = outputs
        return select

    def _select(self, block: Block) -> t.Select:
        self._name_sources(block)
        items = tuple(self._items(block))
        if block.names:
            first = {name.casefold(): index for index, name in reversed(block.names.items())}
            computed = (index for index in first.values() if type(block.items[index]) is not Field)
            self.outputs = {id(block.items[index]): t.Output(block.names[index]) for index in computed}
        via: tuple[t.Via, ...] = (
            *(t.ViaTable(self._table(source)) for source in block.via_tables),
            *(t.ViaKey(self.value(field)) for field in block.via_keys),
            *map(self._join, block.joins),
        )
        condition = t.conjoin(*map(self.value, block.where + block.having + block.qualify))
        per = None if block.per is None else tuple(map(self.value, block.per))
        return t.Select(items, condition, self._ranking(block), per, via, block.distinct)

    def _name_sources(self, block: Block) -> None:
        """Only a table's second use keeps an alias."""
        sources = [*block.core.values(), *(step.source for step in block.joins)]
        seen = {step.source.table for step in block.plan.joins if step.source not in sources} if block.joins else set()
        taken = {source.table.name.casefold() for source in sources}
        for source in sources:
            source.alias = unused(source.alias or source.table.name, taken) if source.table in seen else None
            seen.add(source.table)
            self.depths[source] = self.depth
            for start in (source, *(step.source for step in source.paths())):
                self.keys.update({step.source: start.named(key.columns[0]) for key, step in start.followed.items()})

    def _items(self, block: Block) -> Iterator[t.Item]:
        end = 0
        for index, item in enumerate(block.items):
            source = block.stars.get(index)
            if source and source.root is source:
                fields = list(map(source.field, source.table.columns))
                places = range(index, index + len(fields))
                if block.items[index : places.stop] == fields and block.names.keys().isdisjoint(places):
                    end = places.stop
                    yield t.Star(self._table(source))
            if index >= end:
                yield t.Named(self.value(item), block.names[index]) if index in block.names else self.value(item)

    def _ranking(self, block: Block) -> t.Order | t.Superlative | None:
        if block.limit and is_superlative(block) and (block.least or block.order[0].descending):
            return t.Superlative("least" if block.least else "most", self.value(block.order[0].value), block.limit)
        if block.order or block.limit is not None or block.offset is not None:
            return t.Order(tuple(map(self.value, block.order)), block.limit, block.offset)
        return None

    def _table(self, source: Source) -> t.TableRef:
        return t.TableRef(source.alias) if source.alias else t.TableRef(source.table.name, source.table.namespace)

    def _join(self, step: JoinStep) -> t.Join:
        table, on = step.source.table, t.conjoin(*map(self.value, step.on or ()))
        return t.Join(step.kind, t.TableRef(table.name, table.namespace), step.source.alias, on)

    def value(self, node: Any) -> Any:
        kind = type(node)
        if kind is Field:
            return self._field(node)
        if kind in _UNCHANGED:
            return node
        if self.outputs and id(node) in self.outputs:
            return self.outputs[id(node)]
        if kind is Measure:
            return self._measure(node)
        if kind is JsonField:
            return reduce(t.Path, (step.value for step in node.path), self.value(node.value))
        if kind is Over:
            return self._window(node)
        if kind is tuple:
            return tuple(map(self.value, node))
        if isinstance(node, Relation):
            return self.query(node)
        return as_syntax(node, self.value)

    def _field(self, field: Field) -> t.ColumnRef | t.Path:
        source = field.source
        if source.root is not source:
            return t.Path(self._field(self.keys[source]), field.column.name)
        namespace = None if source.alias else source.table.namespace
        return t.ColumnRef(
            source.alias or source.table.name, field.column.name, namespace, self.depth - self.depths[source]
        )

    def _measure(self, measure: Measure) -> t.CountRows | t.Aggregate:
        self.may_shorten |= self.depth > 1 or type(measure.value) is Case
        if measure.value is None:
            return t.CountRows(self._table(measure.owners[0]) if measure.owners else None)
        sees_all = not measure.owners and measure.function != "any" and bool(fields_in([measure.value]))
        return self._aggregate(measure, measure.value, "all" if sees_all else None)

    def _window(self, window: Over) -> t.Window:
        self.may_shorten = True
        function: t.Call | t.Aggregate | t.CountRows
        if window.function in WINDOW_FUNCTIONS:
            function = t.Call(window.function, self.value(window.arguments))
        elif window.arguments:
            function = self._aggregate(window, window.arguments[0], None)
        else:
            function = t.CountRows()
        return t.Window(function, self.value(window.partition), self.value(window.order), window.frame)

    def _aggregate(self, bound: Measure | Over, argument: Expr, quantifier: Literal["all"] | None) -> t.Aggregate:
        function: Any = bound.function
        separator = None if bound.separator is None else t.String(bound.separator)
        fraction = None if bound.fraction is None else t.Number(bound.fraction)
        if bound.fraction == "0.5":
            function, fraction = "median", None
        value = self.value(argument)
        return t.Aggregate(function, value, "distinct" if bound.distinct else quantifier, separator, fraction)
