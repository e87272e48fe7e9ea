"""A `/` between integers, in an engine where that drops the fraction.

before:  SELECT SUM(qty) / COUNT(*)
after:   SELECT CAST(SUM(qty) AS REAL) / COUNT(*)
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from sqlglot import exp

from semql import tree as t
from semql.checks.blocks import nodes_of, replace_in
from semql.checks.findings import spelled
from semql.checks.inspection import Inspection
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block
from semql.compiler.ir.bound import Expr, Measure
from semql.compiler.ir.functions import FUNCTIONS
from semql.compiler.ir.kinds import outcomes, value_kind
from semql.compiler.ir.walking import parts, walk
from semql.lifter.reading.syntax import Sql


def check_divisions(block: Block, inspection: Inspection, node: Sql) -> None:
    nodes = nodes_of(block)
    divisions = [one for one in nodes if type(one) is b.Call and one.name in ("typed_div", "div")]
    if not divisions or not any(written.args.get("typed") for written in node.find_all(exp.Div)):
        return  # DIV and `//` ask for a whole number
    wanted_whole = {*_wanted_whole(nodes), *walk(block.plan.keys)}
    for division in divisions:
        dividend, divisor = division.arguments
        if division in wanted_whole or _is_exact(dividend, divisor) or _is_rounding_idiom(dividend, divisor):
            continue
        if division.name == "div" or (_is_whole(dividend, inspection) and _is_whole(divisor, inspection)):
            replace_in(block, division, b.Arithmetic("/", dividend, divisor))
            message = f"{spelled(division)} divides one integer by another, so the fraction is dropped."
            inspection.report("integer_division", message, is_mended=True)


def _wanted_whole(nodes: Sequence[Expr]) -> Iterator[Expr]:
    """The quotients whose use shows that no fraction is meant."""
    for node in nodes:
        match node:
            case b.Cast(value, t.Word("integer")) | b.Call("floor", (value,)) | b.Arithmetic("%", value, _):
                yield value
            case b.Arithmetic("*", left, right):  # age / 10 * 10
                for quotient, factor in ((left, right), (right, left)):
                    if type(quotient) is b.Call and quotient.arguments[1:] == (factor,):
                        yield quotient
            case b.Call(name, arguments):
                pairs = zip(FUNCTIONS[name].parameters, arguments, strict=False)
                yield from walk(argument for parameter, argument in pairs if parameter == "integer")
        if type(node) is b.Arithmetic and node.operator == "%":  # minutes / 60, beside minutes % 60
            yield from (b.Call(name, (node.left, node.right)) for name in ("typed_div", "div"))


def _number(value: Expr) -> int | None:
    return int(value.text) if type(value) is t.Number and value_kind(value) == "integer" else None


def _is_exact(dividend: Expr, divisor: Expr) -> bool:
    size = _number(divisor)
    if size in (0, 1):
        return True
    if type(dividend) is b.Arithmetic and dividend.operator == "*":
        return _is_exact(dividend.left, divisor) or _is_exact(dividend.right, divisor)
    number = _number(dividend)
    return dividend == divisor or (size is not None and number is not None and number % size == 0)


def _is_rounding_idiom(dividend: Expr, divisor: Expr) -> bool:
    """`(month - 1) / 3`, `(month + 2) / 3` and `(n + size - 1) / size` count on the cut."""
    size = _number(divisor)
    match dividend:
        case b.Arithmetic("-", b.Arithmetic("+", _, added), t.Number("1")) if added == divisor:
            return True
        case b.Arithmetic("+" | "-", _, t.Number() as step) if size:
            return _number(step) in (1, size - 1)
    return False


def _is_whole(value: Expr, inspection: Inspection) -> bool:
    """SQLite stores a whole DECIMAL as an integer, so there the cells decide."""
    kind = value_kind(value)
    if kind != "number" or inspection.schema.dialect != "sqlite":
        return kind in ("integer", "boolean")
    match value:
        case Measure(function="sum") if value.value:
            return _is_whole(value.value, inspection)
        case b.Arithmetic() | b.Negate() | b.Call("coalesce" | "abs" | "typed_div", _):
            return all(_is_whole(part, inspection) for part in parts(value))
        case b.Case():
            return all(_is_whole(part, inspection) for part in outcomes(value) if part != b.NULL)
    field = inspection.stored(value)
    return field is not None and inspection.rows.has_cell(field, _has_fraction) is False


def _has_fraction(cell: t.ColumnRef) -> t.Condition:
    return t.Compare("!=", cell, t.Cast(cell, t.Word("integer")))
