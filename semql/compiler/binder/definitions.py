"""A schema's definitions, written out.

before:  select product.category, revenue filter "active customer"
after:   select product.category, sum(line.qty * line.price) filter customer.last_seen >= '2025-01-01'
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any, TypeVar, get_args

from semql import tree as t
from semql.errors import CompileError, LimitError, UnknownNameError, did_you_mean
from semql.limits import MAX_EXPANSION, TOO_LONG
from semql.schema import Schema

N = TypeVar("N", bound=t.Node)

CONDITIONS = tuple(kind for kind in get_args(t.Condition) if kind is not t.Output)
_TRUE, _FALSE = t.Constant("true"), t.Constant("false")


def expand_definitions(node: N, schema: Schema) -> N:
    """The tree with each name of a definition replaced by its meaning. An item's own `as` name wins over it."""
    if not schema.definitions:
        return node
    expanded: N = Expander(schema).expand(node, frozenset())
    return expanded


class Expander:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self._open: list[str] = []  # the definitions that are being written out, outermost first
        self._size = 0

    def meaning(self, name: str) -> t.Value | t.Condition:
        """What a name stands for, with no definition left in it."""
        meaning = self.schema.definition(name)
        if meaning is None:
            hint = did_you_mean(name, self.schema.definitions)
            raise UnknownNameError(f"There is no definition {name}. Write table.column, or 'text'.{hint}")
        if name.casefold() in map(str.casefold, self._open):
            raise CompileError(f"A definition uses itself: {' -> '.join([*self._open, name])}.")
        self._open.append(name)
        expanded: t.Value | t.Condition = self.expand(meaning, frozenset())
        self._open.pop()
        return expanded

    def expand(self, node: Any, items: frozenset[str], is_condition: bool = False) -> Any:
        """`items` holds the `as` names in reach, case-folded."""
        if isinstance(node, tuple):
            return tuple(self.expand(part, items, is_condition) for part in node)
        if not isinstance(node, t.Node):
            return node
        self._size += 1
        if self._size > MAX_EXPANSION:
            raise LimitError(TOO_LONG)
        if isinstance(node, t.Output):
            return self._name(node, items, is_condition)
        if isinstance(node, t.Select):
            return self._select(node)
        fields = [self.expand(getattr(node, name), items, _takes_condition(node, name)) for name in node.__match_args__]
        return type(node)(*fields)

    def _name(self, node: t.Output, items: frozenset[str], is_condition: bool) -> t.Node:
        if node.name.casefold() in items or not (self._open or self.schema.definition(node.name)):
            return node
        meaning = self.meaning(node.name)
        is_whole_definition = self._open and node is self.schema.definition(self._open[-1])
        return as_value(meaning) if not (is_condition or is_whole_definition) else meaning

    def _select(self, select: t.Select) -> t.Select:
        names: frozenset[str] = frozenset()
        items = []
        for item in select.items:
            items.append(self.expand(item, names))
            if isinstance(item, t.Named):
                names |= {item.name.casefold()}
        return replace(
            select,
            items=tuple(items),
            filter=self.expand(select.filter, names, is_condition=True),
            ranking=self.expand(select.ranking, names),
            per=self.expand(select.per, names),
            via=self.expand(select.via, names),
        )


def _takes_condition(node: t.Node, field: str) -> bool:
    return field in ("condition", "on") or isinstance(node, t.Junction)


def as_value(meaning: Any) -> t.Value:
    """A condition that stands for a value is true, false or NULL."""
    if isinstance(meaning, CONDITIONS):
        return t.Case((t.When(meaning, _TRUE), t.When(t.Not(meaning), _FALSE)))
    value: t.Value = meaning
    return value
