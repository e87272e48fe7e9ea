"""What is known of a value before it is computed: its kind, and when it is NULL."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from typing import assert_never

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Compound, Rebound, Relation, padded_sources
from semql.compiler.ir.bound import NULL, Expr, Field, JoinStep, Measure, Source
from semql.compiler.ir.functions import FUNCTIONS, WINDOW_FUNCTIONS
from semql.compiler.ir.walking import parts
from semql.schema import NUMERIC, TEMPORAL, Kind

CLOCK_UNITS = ("hour", "minute", "second")
_CASTS: dict[str, Kind] = {"integer": "integer", "real": "real", "text": "text"}
_AGGREGATE_KINDS: dict[str, Kind] = {
    "count": "integer",
    "avg": "real",
    "percentile": "real",
    "stddev": "real",
    "group_concat": "text",
}


def value_kind(value: Expr) -> Kind:
    match value:
        case Field() | b.Lookup():
            return value.column.kind
        case t.String():
            return "text"
        case t.Number(text):
            return "integer" if text.isdigit() and len(text) < 19 else "real"
        case Measure():
            return _aggregate_kind(value.function, value.value)
        case b.Arithmetic(operator, left, right):
            fixed: dict[str, Kind] = {"||": "text", "%": "integer", "/": "real"}
            return fixed.get(operator) or _numeric([left, right])
        case b.Negate(operand):
            return _numeric([operand])
        case t.Constant(name):
            return "other" if name == "null" else "boolean"
        case b.Cast(_, word):
            return _CASTS[word.name]
        case b.Case():
            return _common(outcomes(value))
        case b.Call():
            return _call_kind(value)
        case b.Subquery(query):
            return column_kind_of(query, 0)
        case b.JsonField():
            return value.kind
        case b.PerValue():
            return value_kind(value.measure)
        case b.Share():
            return "real"
        case b.Series():
            return value_kind(value.value)
        case b.Over():
            return _window_kind(value)
        case t.Word() | b.Row():
            return "other"
        case b.Compare() | b.Same() | b.Between() | b.InQuery() | b.InList() | b.IsNull() | b.Exists():
            return "boolean"
        case b.Not() | b.Junction():
            return "boolean"
    assert_never(value)


def column_kind_of(relation: Relation, index: int) -> Kind:
    return _common(_column(relation, index))


def _column(relation: Relation, index: int) -> list[Expr]:
    if isinstance(relation, Rebound):
        return _column(relation.query, index)
    if isinstance(relation, Compound):
        return _column(relation.left, index) + _column(relation.right, index)
    return [relation.first.items[index]]


def outcomes(case: b.Case) -> list[Expr]:
    return [*(branch.value for branch in case.branches), case.otherwise or NULL]


def _numeric(operands: Iterable[Expr]) -> Kind:
    kinds = {value_kind(operand) for operand in operands}
    if "real" in kinds:
        return "real"
    return "integer" if kinds == {"integer"} else "number"


def _common(alternatives: Iterable[Expr]) -> Kind:
    kinds = {value_kind(value) for value in alternatives if value != NULL}
    if len(kinds) == 1:
        return kinds.pop()
    if kinds and kinds <= NUMERIC:
        return "number"
    return "datetime" if kinds and kinds <= TEMPORAL else "other"


def _aggregate_kind(function: str, argument: Expr | None) -> Kind:
    if function in _AGGREGATE_KINDS or argument is None:
        return _AGGREGATE_KINDS[function]
    return _numeric([argument]) if function == "sum" else value_kind(argument)


def _window_kind(window: b.Over) -> Kind:
    function = WINDOW_FUNCTIONS.get(window.function)
    if function is None:
        return _aggregate_kind(window.function, next(iter(window.arguments), None))
    if function.result == "first" or function.result == "same":
        return value_kind(window.arguments[0])
    return function.result


def _call_kind(call: b.Call) -> Kind:
    function = FUNCTIONS[call.name]
    if function.result == "first":
        return value_kind(call.arguments[0])
    if function.result == "same":
        return _numeric(call.arguments) if function.parameters[0] == "number" else _common(call.arguments)
    if call.name in ("date_add", "add_months", "date_trunc"):
        unit = call.arguments[-1]
        whole_days = not isinstance(unit, t.Word) or unit.name not in CLOCK_UNITS
        if whole_days and (call.name == "date_trunc" or value_kind(call.arguments[0]) == "date"):
            return "date"
    return function.result


def null_without(value: Expr, sources: Container[Source]) -> bool:
    """Whether the value is sure to be NULL where these sources have no row."""
    match value:
        case Field():
            return value.source in sources or value.source.root in sources
        case b.Case():
            if all(null_without(outcome, sources) for outcome in outcomes(value)):
                return True
            return value.otherwise is None and all(fails_without(when.condition, sources) for when in value.branches)
        case b.Call("coalesce", arguments):
            return all(null_without(argument, sources) for argument in arguments)
        case b.Call("nullif", arguments):
            return null_without(arguments[0], sources)
        case b.Call() | b.Arithmetic() | b.Negate() | b.Cast() | b.JsonField():
            return any(null_without(operand, sources) for operand in parts(value))
    return value == NULL


def fails_without(condition: Expr, sources: Container[Source]) -> bool:
    """Whether the condition is sure not to hold where these sources have no row."""
    match condition:
        case b.Compare(_, left, right):
            return null_without(left, sources) or null_without(right, sources)
        case b.Between(value) | b.InList(value) | b.InQuery(value, _, False) | b.IsNull(value, True):
            return null_without(value, sources)
        case b.Junction("and", tests):
            return any(fails_without(test, sources) for test in tests)
        case b.Junction("or", tests):
            return all(fails_without(test, sources) for test in tests)
    return False


def is_never_null(value: Expr, joins: Sequence[JoinStep]) -> bool:
    if type(value) is Measure:
        return value.function == "count"
    if type(value) is not Field:
        return False
    source = value.source
    is_filled = not value.column.nullable or value.column.name in source.table.primary_key
    return is_filled and any(step.source is source for step in joins) and source not in padded_sources(joins)
