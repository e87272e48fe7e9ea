"""A date stands for its midnight. SQLite compares their texts, where '2024-01-31 00:00:00' comes after '2024-01-31'.

before:  placed > '2024-01-31'
after:   placed >= '2024-01-31' AND JULIANDAY(placed) > JULIANDAY('2024-01-31')

The first test adds nothing, but an index can serve it.
"""

from __future__ import annotations

from contextlib import suppress
from datetime import date, timedelta
from typing import Literal

from semql import tree as t
from semql.compiler.dialects.literals import spelled_kind
from semql.compiler.ir import bound as b
from semql.compiler.ir.bound import Expr, Field
from semql.compiler.ir.walking import all_of

Operator = Literal["=", "!=", "<", ">", "<=", ">=", "like", "not like"]
_TURNED: dict[Operator, Operator] = {"=": "=", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}


def exact_at_midnight(test: b.Compare | b.Between | b.InList) -> Expr:
    """The test, or comparisons that can be written as they are."""
    match test:
        case b.Compare(operator, left, right) if operator in _TURNED and _are_mixed(left, right):
            if spelled_kind(left) == "date":
                operator, left, right = _TURNED[operator], right, left
            return test if operator in (">=", "<") else _by_julian_days(operator, left, right) or test
        case b.Between(value, low, high) if _are_mixed(value, low) or _are_mixed(value, high):
            parts = all_of([b.Compare(">=", value, low), b.Compare("<=", value, high)])
        case b.InList(value, options) if any(_are_mixed(value, option) for option in options):
            parts = b.InList(_julian_day(value), tuple(map(_julian_day, options)))
        case _:
            return test
    return b.Not(parts) if test.negated else parts


def _are_mixed(one: Expr, other: Expr) -> bool:
    if type(one) is t.String and type(other) is t.String:
        return False
    kind = spelled_kind(one)
    return kind in ("date", "datetime") and {kind, spelled_kind(other)} == {"date", "datetime"}


def _by_julian_days(operator: Operator, moment: Expr, day: Expr) -> Expr | None:
    if operator == "=" and type(moment) is Field and type(day) is Field:
        return None  # a join on computed values would try every pair of rows
    tests: list[Expr] = []
    if type(moment) is Field and operator in (">", "="):
        tests.append(b.Compare(">=", moment, day))
    if type(moment) is Field and operator in ("<=", "=") and type(day) is t.String:
        with suppress(ValueError, OverflowError):  # no such day, or the last of all
            tests.append(b.Compare("<", moment, t.String(str(date.fromisoformat(day.value) + timedelta(days=1)))))
    return all_of([*tests, b.Compare(operator, _julian_day(moment), _julian_day(day))])


def _julian_day(value: Expr) -> Expr:
    return b.Call("julian_day", (value,))
