"""What a literal means beside a value of another type."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from semql import tree as t
from semql.compiler.dialects.operands import Operand
from semql.compiler.ir import bound as b
from semql.compiler.ir.bound import FALSE, ONE, TRUE, ZERO, Expr, Field
from semql.compiler.ir.kinds import value_kind
from semql.compiler.ir.origins import is_interval, origin
from semql.errors import CompileError
from semql.schema import NUMERIC, Kind

_MOMENT = re.compile(r"\d{4}-\d\d-\d\d(?P<time>[T ]\d\d:\d\d(:\d\d(\.\d+)?)?)?")
_TRUTHS: dict[Expr, Expr] = {ONE: TRUE, ZERO: FALSE}
_BITS = {truth: bit for bit, truth in _TRUTHS.items()}


def spelled_kind(value: Expr) -> Kind:
    """The value's kind, where a string that spells a date or a moment counts as one."""
    if type(value) is t.String and (moment := _MOMENT.fullmatch(value.value)):
        return "datetime" if moment["time"] else "date"
    return value_kind(value)


def literal_number(node: Expr) -> float | None:
    if type(node) is b.Negate and type(node.value) is t.Number:
        return -float(node.value.text)
    return float(node.text) if type(node) is t.Number else None


def literal_beside(value: Expr, other: Expr) -> Expr:
    """A literal in the type of what it is compared with, for the engines that insist on it."""
    if type(value) not in (t.Number, t.String, t.Constant):
        return value
    if type(value) is t.Number and is_interval(origin(other)):
        if float(value.text):
            raise CompileError(
                f"{value.text} needs a unit beside an interval. Write text such as '{value.text} hours'."
            )
        return t.String("0 seconds")
    kind = value_kind(other)
    if kind == "text" and type(value) is t.Number and type(other) in (Field, b.JsonField):
        return t.String(value.text)
    if kind == "date" and spelled_kind(value) == "datetime":  # as a date, it would lose its time
        return b.Call("datetime", (value,))
    if kind == "boolean":
        return _TRUTHS.get(value, value)
    return _BITS.get(value, value) if kind == "integer" else value


def field_beside(value: Expr, other: Expr) -> Expr:
    """A JSON field is compared as a number with a number, and as a truth value with one."""
    if type(value) is not b.JsonField:
        return value
    kind = value_kind(other)
    if kind in NUMERIC:
        return numeric_field(value)
    return replace(value, kind=kind) if kind == "boolean" and value.kind == "other" else value


def numeric_field(field: b.JsonField) -> b.JsonField:
    """Only some rows were seen, so a field of integers may hold a fraction in another."""
    return replace(field, kind="number") if field.kind in ("integer", "other") else field


def is_rounded_by_floats(value: Operand) -> bool:
    """Whether it is a number in the range of a four-byte float, which may not hold it exactly."""
    number = literal_number(value.node)
    return number is not None and 1e-37 < abs(number) < 1e38 and not (number.is_integer() and abs(number) <= 2**24)


def is_small_float(value: Operand, names: Sequence[str]) -> bool:
    """Whether it is a float of four bytes. `names` are the engine's names for that type, besides `float(24)`."""
    if bits := re.match(r"float ?\((\d+)\)", value.declared_type):
        return int(bits[1]) <= 24
    return re.split(r"\W", value.declared_type)[0] in names
