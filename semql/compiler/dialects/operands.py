"""Pieces of SQL that know how tightly they bind, so that parentheses appear only where they are needed."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.bound import Expr
from semql.compiler.ir.kinds import value_kind
from semql.compiler.ir.origins import origin
from semql.schema import Column, Kind

OR, AND, NOT, TEST, CONCAT, SUM, PRODUCT, ATOM = range(8)
_PLACES = {"": OR, "v": CONCAT, "s": SUM, "p": PRODUCT, "a": ATOM}


class Fragment(NamedTuple):
    """Text whose outermost operator has this binding. A plain string is an atom."""

    text: str
    binding: int


def placed(sql: str | Fragment, binding: int) -> str:
    """The text for a place that needs at least this binding."""
    if isinstance(sql, str):
        return sql
    return sql.text if sql.binding >= binding else f"({sql.text})"


class Writes(Protocol):
    def write(self, node: Expr, binding: int) -> str: ...


class Operand:
    """An argument that a dialect may inspect, and may write any number of times by formatting it.

    The format names the place: `v` beside a comparison, `s` first in a sum, `p` first in a product, `a` an atom.
    """

    __slots__ = ("node", "printer")

    def __init__(self, node: Expr, printer: Writes) -> None:
        self.node = node
        self.printer = printer

    def __format__(self, place: str) -> str:
        return self.printer.write(self.node, _PLACES[place])

    @property
    def kind(self) -> Kind:
        return value_kind(self.node)

    @property
    def origin(self) -> Column:
        return origin(self.node)

    @property
    def declared_type(self) -> str:
        """In lower case, and empty where it is not known."""
        return self.origin.declared_type.lower()

    @property
    def word(self) -> str:
        """The name of a unit of time."""
        assert isinstance(self.node, t.Word)
        return self.node.name

    def of(self, node: Expr) -> Operand:
        """Another value among the same names."""
        return Operand(node, self.printer)

    def spelled(self, template: str) -> Operand:
        """The value inside an atom that only this engine has."""
        return _Converted(self, template)

    def as_type(self, name: str) -> Operand:
        return self.spelled(f"CAST({{0}} AS {name})")


class _Converted(Operand):
    __slots__ = ("inner", "template")

    def __init__(self, inner: Operand, template: str) -> None:
        super().__init__(inner.node, inner.printer)
        self.inner, self.template = inner, template

    def __format__(self, place: str) -> str:
        return self.template.format(self.inner)

    @property
    def origin(self) -> Column:
        return Column("")


def function(name: str, *arguments: Operand | str) -> str:
    return f"{name}({', '.join(map(format, arguments))})"


def whole(value: Operand) -> Operand:
    """The value without its fraction."""
    return value if value.kind == "integer" else value.of(b.Cast(value.node, t.Word("integer")))
