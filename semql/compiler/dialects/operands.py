"""Pieces of SQL that know how tightly they bind, so that parentheses appear only where they are needed."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from semql.compiler.ir.bound import Expr
from semql.compiler.ir.kinds import value_kind
from semql.schema import Kind

if TYPE_CHECKING:
    from semql.compiler.writer.expressions import Values

OR, AND, NOT, TEST, CONCAT, SUM, PRODUCT, ATOM = range(8)
_PLACES = {"": OR, "v": CONCAT, "s": SUM, "p": PRODUCT, "a": ATOM}


class Sql(NamedTuple):
    """Text whose outermost operator has this binding. A plain string is an atom."""

    text: str
    binding: int


def placed(sql: str | Sql, binding: int) -> str:
    """The text for a place that needs at least this binding."""
    if isinstance(sql, str):
        return sql
    return sql.text if sql.binding >= binding else f"({sql.text})"


class Operand:
    """An argument that a dialect may inspect, and may write any number of times by formatting it.

    The format names the place: `v` beside a comparison, `s` first in a sum, `p` first in a product, `a` an atom.
    """

    __slots__ = ("node", "values")

    def __init__(self, node: Expr, values: Values) -> None:
        self.node = node
        self.values = values

    def __format__(self, place: str) -> str:
        return self.values.write(self.node, _PLACES[place])

    @property
    def kind(self) -> Kind:
        return value_kind(self.node)

    def of(self, node: Expr) -> Operand:
        """Another value among the same names."""
        return Operand(node, self.values)
