"""Division, remainders and rounding, on which the engines disagree, and the other functions of numbers."""

from __future__ import annotations

from sqlglot import exp

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.bound import ZERO, Expr
from semql.compiler.ir.kinds import value_kind
from semql.lifter.reading.number_types import BIGINT, DECIMAL, FLOAT, Family, NumberType
from semql.lifter.reading.reads import Readers, Reads
from semql.lifter.reading.syntax import Sql, only, refusal

AS_INTEGER, AS_REAL = t.Word("integer"), t.Word("real")
_HALF, _TWO = t.Number("0.5"), t.Number("2")
_REAL_FUNCTIONS = {
    exp.Sqrt: "sqrt",
    exp.Ln: "ln",
    exp.Exp: "exp",
    exp.Sin: "sin",
    exp.Cos: "cos",
    exp.Acos: "acos",
    exp.Radians: "radians",
    exp.Pow: "power",
}


def whole_number(number: int) -> Expr:
    return t.Number(str(number)) if number >= 0 else b.Negate(t.Number(str(-number)))


def literal_integer(value: Expr) -> int | None:
    match value:
        case t.Number(text) if text.isdigit() and len(text) < 19:
            return int(text)
        case b.Negate(t.Number(text)) if text.isdigit() and len(text) < 19:
            return -int(text)
    return None


def _operands(node: Sql, reads: Reads) -> tuple[Expr, Expr]:
    """A division by zero is NULL in SemQL, so a divisor needs no NULLIF."""
    left, right = reads.value(node.this), reads.value(node.expression)
    if type(right) is b.Call and right.name == "nullif" and right.arguments[1] == ZERO:
        return left, right.arguments[0]
    return left, right


def _divide(node: Sql, reads: Reads) -> Expr:
    left, right = _operands(node, reads)
    kinds, types = (value_kind(left), value_kind(right)), reads.types
    if reads.dialect == "sqlite":  # where only a cell knows its type
        return b.Arithmetic("/", left, right) if "real" in kinds else b.Call("typed_div", (left, right))
    both = types.common([left, right])
    if node.args.get("typed") and both.is_whole:
        return types.note(b.Call("div", (left, right)), both)
    stays_exact = (
        node.args.get("typed") and "real" not in kinds and (both.family == Family.UNKNOWN or "number" in kinds)
    )
    quotient: Expr = b.Call("typed_div", (left, right)) if stays_exact else b.Arithmetic("/", left, right)
    return types.note(quotient, types.quotient(types.of(left), types.of(right)))


def _divide_whole(node: Sql, reads: Reads) -> Expr:
    """DuckDB's `//` keeps the fraction, unless both sides are integers."""
    left, right = _operands(node, reads)
    both = reads.types.common([left, right])
    if reads.dialect != "duckdb" or both.is_whole:
        return reads.types.note(b.Call("div", (left, right)), BIGINT)
    if both.family == Family.UNKNOWN:
        raise refusal(node, "`//` on a value of unknown type")
    return reads.types.note(b.Arithmetic("/", left, right), FLOAT)


def _remainder(node: Sql, reads: Reads) -> Expr:
    """SemQL's `%`, like SQLite's, takes the whole parts. Elsewhere 5.5 % 2 is 1.5."""
    left, right = _operands(node, reads)
    types = reads.types
    if reads.dialect == "sqlite" or all(types.of(side).scale == 0 for side in (left, right)):
        return b.Arithmetic("%", left, right)
    if types.of(right).scale != 0:
        raise refusal(node, "A remainder of a division by a fraction")
    times = b.Call("div", (b.Cast(reads.repeated(left, 2), AS_INTEGER), reads.repeated(right, 2)))
    return types.note(b.Arithmetic("-", left, b.Arithmetic("*", right, times)), types.common([left, right]))


def to_even(value: Expr, reads: Reads) -> Expr:
    """The nearest whole number, and the even one for a half: what most engines make of a float."""
    value = reads.repeated(value, 4)
    is_half = b.Compare("=", b.Arithmetic("-", value, b.Call("floor", (value,))), _HALF)
    even = b.Arithmetic("*", _TWO, b.Call("floor", (b.Arithmetic("+", b.Arithmetic("/", value, _TWO), _HALF),)))
    return b.Case((b.When(is_half, even),), b.Call("floor", (b.Arithmetic("+", value, _HALF),)))


def _round(node: Sql, reads: Reads) -> Expr:
    parts = only(node, ("this", "decimals", "negative_decimals_are_zero", "casts_non_integer_decimals"))
    value = reads.value(parts.get("this"))
    digits = [reads.value(parts["decimals"])] if parts.get("decimals") else []
    places = literal_integer(digits[0]) if digits else 0
    if reads.dialect == "sqlite":
        if places is not None and places < 0:
            raise refusal(node)
        return b.Call("round", (value, *digits))
    given = reads.types.of(value)
    if (
        given.family < Family.UNKNOWN
        or reads.dialect not in ("postgres", "mysql")
        or (digits and reads.dialect == "postgres")
    ):
        rounded = given._replace(scale=None if places is None else max(places, 0), is_quotient=False)
        if reads.dialect == "postgres" and given.is_whole:
            rounded = DECIMAL if digits else FLOAT
        return reads.types.note(b.Call("round", (value, *digits)), rounded)
    if given.family == Family.UNKNOWN or places is None or not 0 <= places < 16:
        raise refusal(node, "ROUND of a value of unknown type, or of a float to these digits,")
    if not places:
        return reads.types.note(to_even(value, reads), FLOAT)
    factor = whole_number(10**places)
    return reads.types.note(b.Arithmetic("/", to_even(b.Arithmetic("*", value, factor), reads), factor), FLOAT)


def _to_whole(node: Sql, reads: Reads) -> Expr:
    """FLOOR, CEIL, SIGN and TRUNC. PostgreSQL's give a float for an integer."""
    value = reads.value(only(node, ("this",)).get("this"))
    given = reads.types.of(value)
    if given.is_quotient and not _divides_by_whole(value, reads):
        value = b.Call("round", (value, t.Number("9")))  # in floats, 0.3 / 0.1 falls just short of 3
    result: Expr = (
        b.Cast(value, AS_INTEGER) if type(node) is exp.Trunc else b.Call(type(node).__name__.lower(), (value,))
    )
    if type(node) is exp.Trunc and reads.dialect == "sqlite" and value_kind(value) != "integer":
        raise refusal(node)
    is_float = given.is_whole and reads.dialect in ("postgres", "duckdb") and type(node) in (exp.Floor, exp.Ceil)
    if is_float or (given.is_whole and reads.dialect == "postgres"):
        return reads.types.note(result, NumberType(Family.FLOAT, 0))
    is_integer = type(node) is exp.Sign and reads.dialect != "postgres"
    return reads.types.note(result, BIGINT if is_integer else NumberType(given.family, 0))


def _divides_by_whole(value: Expr, reads: Reads) -> bool:
    if type(value) is not b.Arithmetic or value.operator != "/":
        return type(value) is b.Measure or type(value) is b.Call
    return reads.types.of(value.right).scale == 0 and not reads.types.of(value.left).is_quotient


def _real_function(node: Sql, reads: Reads) -> Expr:
    """PostgreSQL keeps a decimal a decimal, except in trigonometry."""
    name = _REAL_FUNCTIONS[type(node)]
    keys = ("this", "expression") if name == "power" else ("this",)
    parts = only(node, keys)
    arguments = tuple(reads.value(parts.get(key)) for key in keys)
    family = reads.types.common(arguments).family
    is_exact = (
        reads.dialect == "postgres"
        and name in ("sqrt", "ln", "exp", "power")
        and family in (Family.DECIMAL, Family.UNKNOWN)
    )
    return reads.types.note(b.Call(name, arguments), NumberType(family) if is_exact else FLOAT)


READERS: Readers = {
    exp.Neg: lambda node, reads: b.Negate(reads.value(node.this)),
    exp.Mul: lambda node, reads: b.Arithmetic("*", reads.value(node.this), reads.value(node.expression)),
    exp.Abs: lambda node, reads: b.Call("abs", (reads.value(only(node, ("this",)).get("this")),)),
    exp.Div: _divide,
    exp.IntDiv: _divide_whole,
    exp.Mod: _remainder,
    exp.Round: _round,
    **dict.fromkeys((exp.Floor, exp.Ceil, exp.Sign, exp.Trunc), _to_whole),
    **dict.fromkeys(_REAL_FUNCTIONS, _real_function),
}
