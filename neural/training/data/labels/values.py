"""One spelling for each value and condition."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from semql import tree as t
from semql.lifter.shortening.proposals import substituted
from semql.schema import TEMPORAL, Schema

_HUNDRED = t.Number("100")
_PERIODS = {"4": "year", "7": "year_month", "10": "date"}  # by the length of their text
_DATE_PARTS = {"%Y": "year", "%m": "month", "%d": "day", "%H": "hour"}


def plain_value(node: t.Node) -> t.Node:
    """For `rewrite`, so the node's parts are plain already."""
    return _plain_aggregate(node) or _plain_arithmetic(node) or _plain_date(node) or _plain_other(node) or node


def _plain_aggregate(node: t.Node) -> t.Node | None:
    match node:
        case t.Aggregate("any", value):
            return value
        case t.Aggregate(quantifier="all"):  # a sum that counts a row twice
            return plain_value(replace(node, quantifier=None))
        case t.Aggregate("sum" | "avg", t.Case((t.When(test, one), t.When(t.Not(same), zero)), None)) if same == test:
            return plain_value(replace(node, value=t.Case((t.When(test, one),), zero)))  # SQLite's sum(a > b)
        case t.Aggregate("sum" | "count", t.Case((t.When(test, t.Number("1" | "1.0")),), None | t.Number("0" | "0.0"))):
            return t.Filtered(t.CountRows(), test)
        case t.Aggregate("sum" | "max", t.Case((branch,), t.Number("0" | "0.0"))):
            return replace(node, value=t.Case((branch,)))
        case t.Aggregate(
            "avg", t.Case((t.When(test, t.Number("1" | "1.0" | "100" | "100.0" as top)),), t.Number("0" | "0.0"))
        ):
            passing = t.Filtered(t.CountRows(), test)
            return t.Arithmetic("/", t.Arithmetic("*", _HUNDRED, passing) if float(top) > 1 else passing, t.CountRows())
    return None


def _plain_arithmetic(node: t.Node) -> t.Node | None:
    match node:
        case t.Call("div" | "typed_div", (left, right)) if isinstance(left, t.Value) and isinstance(right, t.Value):
            return plain_value(t.Arithmetic("/", left, right))
        case (
            t.Cast(value, t.Word("real"))
            | t.Arithmetic("*", value, t.Number("1.0"))
            | t.Arithmetic("*", t.Number("1.0"), value)
        ):
            return value
        case t.Arithmetic("*", value, t.Number("100" | "100.0")) | t.Arithmetic("*", t.Number("100" | "100.0"), value):
            if isinstance(value, t.Arithmetic) and value.operator == "/":
                return t.Arithmetic("/", t.Arithmetic("*", _HUNDRED, value.left), value.right)
            return t.Arithmetic("*", _HUNDRED, value)
        case t.Arithmetic("/", t.Aggregate("count", t.ColumnRef() as column, None), t.CountRows() as whole):
            return t.Arithmetic("/", _filled(whole, column), whole)
        case t.Arithmetic(
            "/",
            t.Arithmetic("*", t.Number("100"), t.Aggregate("count", t.ColumnRef() as column, None)),
            t.CountRows() as whole,
        ):
            return t.Arithmetic("/", t.Arithmetic("*", _HUNDRED, _filled(whole, column)), whole)
    return None


def _filled(rows: t.CountRows, column: t.ColumnRef) -> t.Filtered:
    """Over a count of all rows, `count(column)` is meant to leave out the NULLs."""
    return t.Filtered(rows, t.IsNull(column, negated=True))


def _plain_date(node: t.Node) -> t.Node | None:
    match node:
        case t.Call("format_date", (day, t.String(pattern))) if pattern in _DATE_PARTS:
            return t.Call(_DATE_PARTS[pattern], (day,))
        case t.Call("format_date", (day, t.String("%Y-%m-%d"))):
            return t.Call("date", (day,))
        case t.Cast(t.Call("year" | "month" | "day" | "hour") as part, t.Word("integer")):
            return part
        case t.Call("add_months", (day, months)):
            return t.Call("date_add", (day, months, t.Word("month")))
    return None


def _plain_other(node: t.Node) -> t.Node | None:
    match node:
        case t.Compare() | t.Between() | t.InList():  # the casts that keep SQLite's comparison of dates as texts
            return substituted(
                node, lambda part: part.value if isinstance(part, t.Cast) and part.type.name == "text" else part
            )
        case t.SortKey(nulls_largest=True):
            return replace(node, nulls_largest=False)
        case t.Junction("or", parts):
            equalities = [part for part in parts if isinstance(part, t.Compare) and part.operator == "="]
            if len(equalities) == len(parts) and len({part.left for part in equalities}) == 1:
                return t.InList(equalities[0].left, tuple(part.right for part in equalities))
    return None


def plain_period(node: t.Node, schema: Schema) -> t.Node:
    """The first characters of a date are its year, its month or its day."""
    match node:
        case t.Call("substr", (t.ColumnRef(name, column, namespace) as day, t.Number("1"), t.Number(size))):
            table = schema.find(name, namespace)
            if size in _PERIODS and table and table.column(column).kind in TEMPORAL:
                return t.Call(_PERIODS[size], (day,))
    return node


def plain_count(node: Any, schema: Schema) -> Any:
    """A count of a column is a count of its table's rows. A rate of two such counts is then a `percent`."""
    match node:
        case t.Aggregate("count", t.ColumnRef(table, _, namespace, 0) as column, quantifier):
            if quantifier is None or is_key(column, schema):
                return t.CountRows(t.TableRef(table, namespace))
        case t.Arithmetic("/", t.Arithmetic("*", t.Number("100"), t.Filtered(part, test)), whole):
            if part == whole or (isinstance(part, t.CountRows) and isinstance(whole, t.CountRows)):
                return t.Percent(t.Filtered(whole, test))
    return node


def is_key(column: t.ColumnRef, schema: Schema) -> bool:
    table = schema.find(column.table, column.namespace)
    return table is not None and table.primary_key == (column.name,)
