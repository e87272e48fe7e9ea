"""What is known of a value before it is computed: its kind, and when it is NULL."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable

from semql import tree as t
from semql.compiler.ir.bound import Compound, Expr, Field, Measure, Relation, Source
from semql.compiler.ir.functions import FUNCTIONS
from semql.schema import NUMERIC, TEMPORAL, Kind

NULL = t.Constant("null")
CLOCK_UNITS = ("hour", "minute", "second")
ColumnKind = Callable[[Expr], Kind]


def value_kind(value: Expr, column_kind: ColumnKind | None = None) -> Kind:
    """The kind of a value. `column_kind` answers for the names and subqueries of a tree that is not bound."""
    if type(value) is Field:
        return value.column.kind
    match value:
        case t.String() | t.Arithmetic("||"):
            return "text"
        case t.Number(text):
            return "integer" if text.isdigit() and len(text) < 19 else "real"
        case Measure() | t.Aggregate():
            return _aggregate_kind(value, column_kind)
        case t.CountRows() | t.Arithmetic("%"):
            return "integer"
        case t.Arithmetic("/"):
            return "real"
        case t.Arithmetic() | t.Negate():
            return _numeric([value_kind(operand, column_kind) for operand in value.children()])
        case t.Constant(name):
            return "other" if name == "null" else "boolean"
        case t.Cast(_, word):
            return "integer" if word.name == "integer" else "real" if word.name == "real" else "text"
        case t.Case():
            return _common(outcomes(value), column_kind)
        case t.Call():
            return _call_kind(value, column_kind)
        case t.Subquery(Relation() as relation):
            return column_kind_of(relation, 0)
    return column_kind(value) if column_kind else "other"


def column_kind_of(relation: Relation, index: int) -> Kind:
    return _common(_column(relation, index), None)


def _column(relation: Relation, index: int) -> list[Expr]:
    if isinstance(relation, Compound):
        return _column(relation.left, index) + _column(relation.right, index)
    return [relation.first.items[index]]


def outcomes(case: t.Case) -> list[Expr]:
    return [*(branch.value for branch in case.branches), case.otherwise or NULL]


def _numeric(kinds: list[Kind]) -> Kind:
    if "real" in kinds:
        return "real"
    return "integer" if all(kind == "integer" for kind in kinds) else "number"


def _common(values: Iterable[Expr], column_kind: ColumnKind | None) -> Kind:
    kinds = {value_kind(value, column_kind) for value in values if value != NULL}
    if len(kinds) == 1:
        return kinds.pop()
    return "other" if not kinds else "number" if kinds <= NUMERIC else "datetime" if kinds <= TEMPORAL else "other"


def _aggregate_kind(aggregate: Measure | t.Aggregate, column_kind: ColumnKind | None) -> Kind:
    fixed: dict[str, Kind] = {"count": "integer", "avg": "real", "group_concat": "text"}
    if aggregate.function in fixed:
        return fixed[aggregate.function]
    kind = value_kind(aggregate.value, column_kind)
    return _numeric([kind]) if aggregate.function == "sum" else kind


def _call_kind(call: t.Call, column_kind: ColumnKind | None) -> Kind:
    function = FUNCTIONS[call.name]
    if function.result == "first":
        return value_kind(call.arguments[0], column_kind)
    if function.result == "same":
        if function.parameters[0] == "number":
            return _numeric([value_kind(argument, column_kind) for argument in call.arguments])
        return _common(call.arguments, column_kind)
    if call.name in ("date_add", "add_months", "date_trunc"):
        unit = call.arguments[-1]
        whole_days = not isinstance(unit, t.Word) or unit.name not in CLOCK_UNITS
        if whole_days and (call.name == "date_trunc" or value_kind(call.arguments[0], column_kind) == "date"):
            return "date"
    return function.result


def null_without(value: Expr, sources: Container[Source]) -> bool:
    """Whether the value is sure to be NULL where these sources have no row."""
    match value:
        case Field():
            return value.source in sources or value.source.root in sources
        case t.Case():
            return all(null_without(outcome, sources) for outcome in outcomes(value))
        case t.Call("coalesce", arguments):
            return all(null_without(argument, sources) for argument in arguments)
        case t.Call("nullif", arguments):
            return null_without(arguments[0], sources)
        case t.Call() | t.Arithmetic() | t.Negate() | t.Cast():
            return any(null_without(operand, sources) for operand in value.children())
    return bool(value == NULL)


def fails_without(condition: Expr, sources: Container[Source]) -> bool:
    """Whether the condition is sure not to hold where these sources have no row."""
    match condition:
        case t.Compare(_, left, right):
            return null_without(left, sources) or null_without(right, sources)
        case t.Between(value) | t.InList(value) | t.InQuery(value, _, False) | t.IsNull(value, True):
            return null_without(value, sources)
        case t.Junction(operator, parts):
            return (any if operator == "and" else all)(fails_without(part, sources) for part in parts)
    return False
