"""Each engine's functions and casts as SemQL's portable ones."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce

from sqlglot import exp

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.bound import Expr
from semql.compiler.ir.functions import DATE_PARTS, FUNCTIONS
from semql.compiler.ir.kinds import value_kind
from semql.lifter.reading.dates import date_call
from semql.lifter.reading.syntax import Sql, only, refusal
from semql.schema import NUMERIC

_ONE_VALUE = {
    **{exp.Lower: "lower", exp.Upper: "upper", exp.Length: "length", exp.Abs: "abs", exp.Sign: "sign"},
    **{exp.Floor: "floor", exp.Ceil: "ceil", exp.Sqrt: "sqrt", exp.Ln: "ln", exp.Exp: "exp"},
    **{exp.Sin: "sin", exp.Cos: "cos", exp.Acos: "acos", exp.Radians: "radians"},
}
_PLAIN: dict[type, tuple[str, tuple[str, ...]]] = {
    **{kind: (name, ("this",)) for kind, name in _ONE_VALUE.items()},
    exp.Substring: ("substr", ("this", "start", "length")),
    exp.Replace: ("replace", ("this", "expression", "replacement")),
    exp.StrPosition: ("instr", ("this", "substr")),
    exp.Round: ("round", ("this", "decimals")),
    exp.Pow: ("power", ("this", "expression")),
    exp.IntDiv: ("div", ("this", "expression")),
    exp.Nullif: ("nullif", ("this", "expression")),
}
_HARMLESS = ("null_terminated", "negative_decimals_are_zero", "casts_non_integer_decimals")  # notes on the engine
_FORMATS = {spelling: name for name, spelling in DATE_PARTS.items()}
_TYPE = exp.DataType.Type


def call(node: Sql, read: Callable[[Sql], Expr], dialect: str) -> Expr:
    kind = type(node)
    if kind in _PLAIN:
        name, keys = _PLAIN[kind]
        parts = only(node, (*keys, *_HARMLESS, *["binary"] * (dialect != "mysql")))
        if parts.get("negative_decimals_are_zero") and type(parts.get("decimals")) is exp.Neg:
            raise refusal(node)
        arguments = tuple(read(parts[key]) for key in keys if parts.get(key))
        if not FUNCTIONS[name].takes(len(arguments)) or not all(map(parts.get, keys[: len(arguments)])):
            raise refusal(node)
        return b.Call(name, arguments)
    if kind in (exp.Coalesce, exp.Greatest, exp.Least):
        skips_nulls = only(node, ("this", "expressions", "is_nvl", "is_null", "ignore_nulls")).get("ignore_nulls")
        given = [node.this, *node.expressions]
        if skips_nulls and len(given) > 1:  # PostgreSQL's and DuckDB's greatest and least
            turns = (given[i:] + given[:i] for i in range(len(given)))
            return b.Call(kind.__name__.lower(), tuple(b.Call("coalesce", tuple(map(read, turn))) for turn in turns))
        return b.Call(kind.__name__.lower(), tuple(map(read, given))) if len(given) > 1 else read(node.this)
    if kind is exp.Trim:
        parts = only(node, ("this", "expression", "position"))
        if (
            dialect == "mysql"
            and node.expression
            and not (node.expression.is_string and len(node.expression.this) == 1)
        ):
            raise refusal(node)
        name = {"LEADING": "ltrim", "TRAILING": "rtrim"}.get(str(parts.get("position")).upper(), "trim")
        return b.Call(name, tuple(read(part) for part in (node.this, node.expression) if part))
    if kind is exp.Left and node.expression.is_int and type(node.expression) is exp.Literal:
        return b.Call("substr", (read(node.this), t.Number("1"), read(node.expression)))
    if kind is exp.Concat and node.expressions:
        pieces = [b.Cast(read(node.expressions[0]), t.Word("text"))] if len(node.expressions) == 1 else []
        values: list[Expr] = pieces or list(map(read, node.expressions))
        if node.args.get("coalesce"):
            values = [v if type(v) is t.String else b.Call("coalesce", (_as_text(v), t.String(""))) for v in values]
        return reduce(lambda left, right: b.Arithmetic("||", left, right), values)
    if kind is exp.Cast:
        return _cast(node, read(only(node, ("this", "to"))["this"]), dialect)
    return date_call(node, read, dialect)


def _as_text(value: Expr) -> Expr:
    return value if value_kind(value) == "text" else b.Cast(value, t.Word("text"))


def _cast(node: Sql, value: Expr, dialect: str) -> Expr:
    target, kind = node.to.this, value_kind(value)
    is_sized = bool(node.to.expressions) and dialect != "sqlite"
    if target in exp.DataType.INTEGER_TYPES and target != _TYPE.BIT:
        match value:
            case b.Call("format_date", (moment, t.String(spelling))) if spelling in _FORMATS:
                return b.Call(_FORMATS[spelling], (moment,))
        rounds = dialect != "sqlite" and kind in ("real", "number")  # SemQL's cast truncates, as SQLite's does
        return b.Cast(b.Call("round", (value,)) if rounds else value, t.Word("integer"))
    if target in exp.DataType.FLOAT_TYPES:
        return b.Cast(value, t.Word("real"))
    if target == _TYPE.DECIMAL and kind in NUMERIC:
        if dialect == "sqlite":
            return value
        scale = node.to.expressions[1].name if len(node.to.expressions) > 1 else "0" if is_sized else None
        scale = scale or {"mysql": "0", "duckdb": "3"}.get(dialect)
        return b.Call("round", (value, t.Number(scale))) if scale and scale.isdigit() else b.Cast(value, t.Word("real"))
    if target in exp.DataType.TEXT_TYPES and not is_sized:
        return b.Cast(value, t.Word("text"))
    if dialect != "sqlite" and target in (_TYPE.DATE, _TYPE.DATETIME, _TYPE.TIMESTAMP, _TYPE.TIMESTAMPNTZ):
        return b.Call("date" if target == _TYPE.DATE else "datetime", (value,))
    raise refusal(node, "This cast")
