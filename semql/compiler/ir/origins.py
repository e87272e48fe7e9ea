"""The declared type behind a value. A kind says too little of `money`, an enum, a FLOAT or an UNSIGNED integer."""

from __future__ import annotations

from collections.abc import Iterable

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.bound import Expr, Field, Measure
from semql.compiler.ir.kinds import outcomes
from semql.schema import Column, Kind

_UNKNOWN = Column("")
_RANK = Column("", declared_type="int unsigned")  # as in MySQL, where the difference of two can fail
_RANKINGS = ("row_number", "rank", "dense_rank", "ntile")
_KEEP_TYPE = ("min", "max", "any", "some", "sum", "lag", "lead", "first_value", "last_value", "nth_value")


def origin(value: Expr) -> Column:
    """A column that has the value's type: for `max(t.price)`, `price`. Where none is known, one with no type."""
    match value:
        case Field() | b.Lookup():
            return value.column
        case Measure() if value.value:
            return _after(value.function, value.value)
        case b.Over() if value.function in _RANKINGS:
            return _RANK
        case b.Over() if value.arguments:
            return _after(value.function, value.arguments[0])
        case b.PerValue():
            return origin(value.measure)
        case b.Series() | b.Negate():
            return origin(value.value)
        case b.Subquery(query):
            return origin(query.first.items[0])
        case b.Case():
            return _shared(outcomes(value))
        case b.Call("coalesce" | "nullif" | "greatest" | "least" | "abs", arguments):
            return _shared(arguments)
        case b.Arithmetic("+" | "-" | "*" | "/" as operator, left, right):
            return _interval_from(operator, origin(left), origin(right))
    return _UNKNOWN


def column_for(value: Expr, name: str, kind: Kind, nullable: bool = True) -> Column:
    """The column of a derived table that holds the value."""
    stored = origin(value)
    return Column(name, kind, nullable, stored.declared_type, choices=stored.choices, json_fields=stored.json_fields)


def is_interval(column: Column) -> bool:
    return column.declared_type.lower().startswith("interval")


def is_money(column: Column) -> bool:
    return column.declared_type.lower() == "money"


def _after(function: str, argument: Expr) -> Column:
    column = origin(argument)
    is_mean_interval = function in ("avg", "percentile") and is_interval(column)
    return column if function in _KEEP_TYPE or is_mean_interval else _UNKNOWN


def _shared(alternatives: Iterable[Expr]) -> Column:
    """A literal takes the type of the other alternatives."""
    columns = [origin(value) for value in alternatives if type(value) not in (t.Number, t.String, t.Constant)]
    return columns[0] if len({column.declared_type for column in columns}) == 1 else _UNKNOWN


def _interval_from(operator: str, left: Column, right: Column) -> Column:
    if operator == "/":
        return left if is_interval(left) and not is_interval(right) else _UNKNOWN
    if operator == "*":
        return next(filter(is_interval, (left, right)), _UNKNOWN)
    return left if is_interval(left) and is_interval(right) else _UNKNOWN
