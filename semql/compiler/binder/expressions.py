"""Binds the values and conditions of one block."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import assert_never, cast

from semql import tree as t
from semql.compiler.binder import forms
from semql.compiler.binder.definitions import CONDITIONS, Expander, as_value
from semql.compiler.binder.names import Derived, Names
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Relation
from semql.compiler.ir.bound import Expr, Measure
from semql.compiler.ir.functions import AGGREGATES, FUNCTIONS, UNITS, WINDOW_FUNCTIONS
from semql.compiler.ir.kinds import value_kind
from semql.compiler.ir.walking import fields_in, only_if, percentage
from semql.errors import CompileError, LimitError, UnknownNameError, did_you_mean
from semql.limits import MAX_EXPANSION, TOO_LONG
from semql.printer import quote
from semql.schema import Schema

_SIDES = {"preceding": -1, "current": 0, "following": 1}


def one_column(relation: Relation) -> Relation:
    if len(relation.first.items) != 1:
        raise CompileError(f"A subquery that stands for a value selects one column, not {len(relation.first.items)}.")
    return relation


class Expressions(Names):
    def __init__(self, schema: Schema, derived: Derived, parent: Names | None) -> None:
        super().__init__(schema, derived, parent)
        self.outputs: dict[str, tuple[t.Value, Expr]] = {}  # the items named with `as`, as written and as bound
        self._repeated = 0  # the nodes that the uses of names repeat

    def query(self, query: t.Query) -> Relation:
        raise NotImplementedError

    def value(self, node: t.Value) -> Expr:
        match node:
            case t.ColumnRef():
                return self.column(node)
            case t.Number() | t.String() | t.Constant():
                return node
            case t.CountRows(table):
                self.block.measures.append(Measure("count", None, self._counted(table)))
                return self.block.measures[-1]
            case t.Aggregate():
                return forms.aggregate(_known_aggregate(node), self.value(node.value), self.block)
            case t.Arithmetic(operator, left, right):
                return b.Arithmetic(operator, self.value(left), self.value(right))
            case t.Path():
                return self.path(node)
            case t.Output(name):
                return self._output(name) or self.value(as_value(self._meaning(name)))
            case t.Negate(value):
                return b.Negate(self.value(value))
            case t.Call():
                return self._call(node)
            case t.Cast(value, kind):
                return b.Cast(self.value(value), _word(kind, ("integer", "real", "text")))
            case t.Case(branches, otherwise):
                bound = tuple(b.When(self.condition(when.condition), self.value(when.value)) for when in branches)
                return b.Case(bound, self.value(otherwise) if otherwise else None)
            case t.Subquery(query):
                return b.Subquery(one_column(self.query(query)))
            case t.Filtered() | t.Per() | t.Percent() | t.Share() | t.Series() | t.Window():
                self.block.has_steps = True
                return self._step(node)
        if isinstance(node, t.Node):  # a tree may be built by hand
            raise CompileError(f"Expected a value, not {node}.")
        assert_never(node)

    def condition(self, node: t.Condition) -> Expr:
        match node:
            case t.Compare(operator, left, right):
                return b.Compare(operator, self.value(left), self.value(right))
            case t.Junction(operator, parts):
                return b.Junction(operator, tuple(map(self.condition, parts)))
            case t.Between(value, low, high, negated):
                return b.Between(self.value(value), self.value(low), self.value(high), negated)
            case t.InQuery(value, query, negated):
                return b.InQuery(self.value(value), one_column(self.query(query)), negated)
            case t.InList(value, options, negated):
                return b.InList(self.value(value), tuple(map(self.value, options)), negated)
            case t.IsNull(value, negated):
                return b.IsNull(self.value(value), negated)
            case t.Exists(query):
                return b.Exists(self.query(query))
            case t.Not(condition):
                return b.Not(self.condition(condition))
            case t.Output(name):
                return self._named_condition(name)
        if isinstance(node, t.Node):
            raise CompileError(f"Expected a condition, not {node}.")
        assert_never(node)

    def keys(self, nodes: Iterable[t.Value], place: str) -> tuple[Expr, ...]:
        """The keys of a form, without those that are the same for every row."""
        keys = dict.fromkeys(forms.plain(map(self.value, nodes), f"`{place}`"))
        return tuple(key for key in keys if any(field not in self.block.outer for field in fields_in([key])))

    def sort_keys(self, keys: Iterable[t.SortKey]) -> list[b.SortKey]:
        return [b.SortKey(self.value(key.value), key.descending, key.nulls_largest) for key in keys]

    def _counted(self, table: t.TableRef | None) -> tuple[b.Source, ...]:
        return (self.source(table.name, table.namespace),) if table else ()

    def _step(self, node: t.Filtered | t.Per | t.Percent | t.Share | t.Series | t.Window) -> Expr:
        match node:
            case t.Filtered(value, condition):
                return forms.filtered(self.value(value), self._own_filter(condition))
            case t.Per(value, keys):
                return forms.per(self.value(value), self.keys(keys, "per"))
            case t.Percent(value):
                whole = self._unfiltered(value)
                if whole is None:
                    raise CompileError("`percent` takes an aggregate with its own filter: percent(sum(x filter C)).")
                self._repeat(value)
                return percentage(self.value(value), self.value(whole))
            case t.Share(value, within):
                self._repeat(value)
                return forms.share(self.value(value), self.keys(within, "within"))
            case t.Series(_, value, along):
                self._repeat(value)
                return forms.series(node, self.value(value), self.keys(along, "along"))
            case t.Window():
                return self._window(node)
        assert_never(node)

    def _own_filter(self, condition: t.Condition) -> Expr:
        (bound,) = forms.plain([self.condition(condition)], "An aggregate's own `filter`")
        return bound

    def _unfiltered(self, node: t.Value) -> t.Value | None:
        """The value without its outermost filters, or None if it has none."""
        match node:
            case t.Filtered(value):
                return value
            case t.Output(name) if name.casefold() in self.outputs:
                return self._unfiltered(self.outputs[name.casefold()][0])
            case t.Output(name):
                return self._unfiltered(as_value(self._meaning(name)))
            case t.Per(value, keys):
                whole = self._unfiltered(value)
                return whole and t.Per(whole, keys)
            case t.Arithmetic(operator, left, right):
                sides = self._unfiltered(left), self._unfiltered(right)
                return t.Arithmetic(operator, sides[0] or left, sides[1] or right) if any(sides) else None
        return None

    def _window(self, node: t.Window) -> Expr:
        function: t.Value = node.function
        conditions = []
        while isinstance(function, t.Filtered):
            conditions.append(self.condition(function.condition))
            function = function.value
        partition, order = tuple(map(self.value, node.partition)), tuple(self.sort_keys(node.order))
        frame = node.frame and _checked_frame(node.frame, len(order))
        match function:
            case t.Aggregate():
                name, fraction = forms.function_of(_known_aggregate(function))
                name = "min" if name == "any" else name
                argument = only_if(conditions, self.value(function.value))
                distinct = function.quantifier == "distinct"
                separator = function.separator.value if function.separator else None
                return b.Over(name, (argument,), partition, order, frame, b.Stage.OVER, distinct, separator, fraction)
            case t.CountRows(table):
                self.block.via_tables += self._counted(table)
                return b.Over("count", (only_if(conditions, b.ONE),) if conditions else (), partition, order, frame)
            case t.Call(name, arguments) if name in WINDOW_FUNCTIONS and not conditions:
                if not WINDOW_FUNCTIONS[name].takes(len(arguments)):
                    raise CompileError(f"There is no function {name} with {len(arguments)} arguments.")
                frame = frame if name.endswith("_value") else None  # the others ignore it, and some engines refuse it
                return b.Over(name, tuple(self.value(cast(t.Value, a)) for a in arguments), partition, order, frame)
        raise CompileError(f"`over` follows an aggregate or one of {', '.join(WINDOW_FUNCTIONS)}.")

    def _call(self, call: t.Call) -> Expr:
        if call.name not in FUNCTIONS or not FUNCTIONS[call.name].takes(len(call.arguments)):
            raise CompileError(f"There is no function {call.name} with {len(call.arguments)} arguments.")
        arguments = list(call.arguments)
        unit = [_word(arguments.pop(), UNITS)] if "unit" in FUNCTIONS[call.name].parameters else []
        bound = [self.value(cast(t.Value, argument)) for argument in arguments]
        if call.name == "date_add" and unit == [t.Word("quarter")]:
            return b.Call("date_add", (bound[0], b.Arithmetic("*", bound[1], t.Number("3")), t.Word("month")))
        return b.Call(call.name, (*bound, *unit))

    def _output(self, name: str) -> Expr | None:
        if name.casefold() not in self.outputs:
            return None
        written, bound = self.outputs[name.casefold()]
        self._repeat(written)
        return bound

    def _named_condition(self, name: str) -> Expr:
        value = self._output(name)
        if value is None:
            meaning = self._meaning(name)
            if isinstance(meaning, CONDITIONS):
                return self.condition(meaning)
            value = self.value(as_value(meaning))
        if value_kind(value) != "boolean":
            raise CompileError(f"{quote(name)} is a value, and no condition. Compare it with something.")
        return b.Compare("=", value, b.TRUE)

    def _meaning(self, name: str) -> t.Value | t.Condition:
        if self.schema.definition(name) is None:
            tables = [*self.block.core, *self.derived.values(), *self.schema.tables]
            columns = {f"{quote(table.name)}.{quote(c.name)}": None for table in tables if (c := table.find(name))}
            hint = did_you_mean(name, [*self.outputs, *self.schema.definitions])
            if columns:
                hint = f" Did you mean {' or '.join(list(columns)[:3])}?"
            what = "a selected item or a definition" if self.schema.definitions else "a selected item"
            raise UnknownNameError(f"{name} is not the name of {what}. Write table.column, or 'text'.{hint}")
        meaning = Expander(self.schema).meaning(name)
        self._repeat(meaning)
        return meaning

    def _repeat(self, node: t.Node) -> None:
        """Counts a part that the SQL writes again. Some forms inside it write their own value twice."""
        for part in node.walk():
            self._repeated += 1
            if self._repeated > MAX_EXPANSION:
                raise LimitError(TOO_LONG)
            if isinstance(part, t.Series | t.Share | t.Percent):
                self._repeat(part.value)


def _known_aggregate(node: t.Aggregate) -> t.Aggregate:
    if node.function not in AGGREGATES:
        raise CompileError(f"There is no aggregate {node.function}.")
    return node


def _word(node: t.Node, names: Collection[str]) -> t.Word:
    """A tree may be built by hand, and its words go into the SQL as they are."""
    if not isinstance(node, t.Word) or node.name not in names:
        raise CompileError(f"Expected {' or '.join(names)}, not {node}.")
    return node


def _checked_frame(frame: t.Frame, sort_keys: int) -> t.Frame:
    ends = (frame.start, frame.end)
    if frame.unit not in ("rows", "range", "groups") or any(end.side not in _SIDES for end in ends):
        raise CompileError("This is no frame of a window.")
    start, end = (_SIDES[end.side] * (10**19 if end.distance is None else end.distance + 1) for end in ends)
    if start > end or start == 10**19 or end == -(10**19):
        raise CompileError("This window's frame starts after it ends.")
    has_distance = any(end.distance is not None and end.side != "current" for end in ends)
    if frame.unit == "range" and has_distance and sort_keys != 1:
        raise CompileError("A `range` with a distance needs exactly one value after `order`.")
    if frame.unit == "groups" and not sort_keys:
        raise CompileError("A frame of `groups` needs an `order`.")
    return frame
