"""A finding, and how its sentence names the parts of a query."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.bound import Expr, Field, Measure, Source
from semql.compiler.ir.walking import as_syntax

FaultKind = Literal[
    "repeated_rows",
    "wrong_join",
    "null_in_not_in",
    "outer_join_undone",
    "ungrouped_column",
    "unknown_value",
    "last_day_cut",
    "integer_division",
    "unchecked",
]
LONGEST_QUOTE = 120  # characters


@dataclass(frozen=True)
class Finding:
    """`sql` is the whole query with this fault mended, and every other that can be. None where intent is unclear."""

    kind: FaultKind
    message: str
    sql: str | None = None


def name_of(source: Source) -> str:
    return source.table.name


def spelled(value: Expr) -> str:
    """A value or a condition, with the names of its tables in the place of aliases."""
    text = str(_as_tree(value))
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}..."


def _as_tree(node: Any) -> Any:
    match node:
        case Field():
            return t.ColumnRef(name_of(node.source), node.column.name)
        case Measure():
            argument = "*" if node.value is None else spelled(node.value)
            return t.Word(f"{node.function}(distinct {argument})" if node.distinct else f"{node.function}({argument})")
        case b.Over():
            return t.Word(f"{node.function}({', '.join(map(spelled, node.arguments))}) over (...)")
        case b.Call("typed_div" | "div", (dividend, divisor)):
            return t.Arithmetic("/", _as_tree(dividend), _as_tree(divisor))
        case b.Cast(t.String() as text, t.Word("text")):  # the lifter's, not the user's
            return text
        case b.Subquery():
            return t.Word("(...)")
        case b.Exists():
            return t.Word("exists (...)")
        case b.InQuery(value, _, negated):
            return t.Word(f"{spelled(value)} {'not in' if negated else 'in'} (...)")
        case tuple():
            return tuple(map(_as_tree, node))
        case t.Number() | t.String() | t.Constant() | t.Word():
            return node
        case t.Node():
            return as_syntax(node, _as_tree)
    return node
