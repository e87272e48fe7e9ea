"""Each engine's ways to compute with dates, as SemQL's portable functions."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from sqlglot import exp

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.bound import Expr
from semql.compiler.ir.kinds import value_kind
from semql.lifter.reading.syntax import Sql, only, refusal

Read = Callable[[Sql], Expr]

_NOW = b.Call("now", ())
_UNITS = ("year", "month", "week", "day", "hour", "minute", "second")
_PARTS = {exp.Year: "year", exp.Quarter: "quarter", exp.Month: "month", exp.Day: "day", exp.DayOfMonth: "day"}
_PARTS |= {exp.Hour: "hour", exp.Minute: "minute"}
_FIELDS = {name: name for name in _PARTS.values()} | {"dow": "weekday"}
_SQLITE_CALLS = {"date": "date", "datetime": "datetime", "julianday": "julian_day"}


def date_call(node: Sql, read: Read, dialect: str) -> Expr:
    kind = type(node)
    if kind in (exp.CurrentTimestamp, exp.CurrentDate) and not any(node.args.values()):
        return _NOW if kind is exp.CurrentTimestamp else b.Call("today", ())
    if kind is exp.TimeToStr:
        parts = only(node, ("this", "format"))
        return _formatted(node, parts["format"], _moment(node.this, (), read, dialect))
    if dialect == "sqlite":
        return _sqlite_call(node, read)
    if kind in _PARTS:
        return b.Call(_PARTS[kind], (_moment(only(node, ("this",))["this"], (), read, dialect),))
    if kind is exp.Extract and node.name.lower() in _FIELDS:
        return b.Call(_FIELDS[node.name.lower()], (read(node.expression),))
    if kind in (exp.Date, exp.TsOrDsToDate):
        return b.Call("date", (read(only(node, ("this",))["this"]),))
    if kind in (exp.TimestampTrunc, exp.DateTrunc):
        only(node, ("this", "unit", "input_type_preserved", "unabbreviate"))
        return b.Call("date_trunc", (read(node.this), _unit(node.text("unit"), node)))
    if kind in (exp.Add, exp.Sub) and type(node.expression) is exp.Interval:
        step = node.expression
        return _moved(read(node.this), step.this, step.text("unit"), kind is exp.Sub, read)
    if kind in (exp.DateAdd, exp.DateSub):
        return _moved(read(node.this), node.expression, node.text("unit") or "day", kind is exp.DateSub, read)
    if kind is exp.DateDiff and dialect == "mysql" and not node.args.get("unit"):
        days = tuple(b.Call("date", (read(part),)) for part in (node.expression, node.this))
        return b.Cast(b.Call("days_between", days), t.Word("integer"))
    raise refusal(node)


def _unit(name: str, node: Sql) -> t.Word:
    unit = name.lower().removesuffix("s")
    if unit not in _UNITS:
        raise refusal(node, "This unit of time")
    return t.Word(unit)


def _whole(number: int) -> Expr:
    return t.Number(str(number)) if number >= 0 else b.Negate(t.Number(str(-number)))


def _moved(moment: Expr, count: Sql, unit: str, backwards: bool, read: Read) -> Expr:
    if type(count) is exp.Literal and re.fullmatch(r"[-+]?[0-9]{1,9}", count.this):
        steps = _whole(-int(count.this) if backwards else int(count.this))
    elif count and value_kind(steps := read(count)) == "integer":
        steps = b.Negate(steps) if backwards else steps
    else:
        raise refusal(count.parent if count else exp.Interval(), "This interval")
    return b.Call("date_add", (moment, steps, _unit(unit, count.parent)))


def _formatted(node: Sql, spelling: Sql, moment: Expr) -> Expr:
    if spelling.is_string and spelling.this == "%s":
        return b.Cast(b.Call("epoch", (moment,)), t.Word("text"))
    if spelling.is_string and spelling.this == "%Y-%m":
        return b.Call("year_month", (moment,))
    if not spelling.is_string or not re.fullmatch(r"(%[YmdHMSw]|[-/:. _,])+", spelling.this):
        raise refusal(node, "This date format")
    return b.Call("format_date", (moment, t.String(spelling.this)))


def _sqlite_call(node: Sql, read: Read) -> Expr:
    if type(node) is exp.Date:
        name, given = "date", [node.this, node.args.get("zone"), *node.expressions]
    elif type(node) is exp.Anonymous:
        name, given = node.name.lower(), node.expressions
    else:
        raise refusal(node)
    given = [part for part in given if part]
    if name == "strftime" and given:
        return _formatted(node, given[0], _moment(given[1] if given[1:] else None, given[2:], read, "sqlite"))
    if name not in _SQLITE_CALLS:
        raise refusal(node)
    moment = _moment(given[0] if given else None, given[1:], read, "sqlite")
    return b.Call("today", ()) if (name, moment) == ("date", _NOW) else b.Call(_SQLITE_CALLS[name], (moment,))


def _moment(node: Sql, modifiers: Sequence[Sql], read: Read, dialect: str) -> Expr:
    """The moment that a function reads, without the conversions that sqlglot adds, and after SQLite's modifiers."""
    if type(node) in (exp.TsOrDsToTimestamp, exp.TsOrDsToDate) and not node.args.get("format"):
        node = node.this
    if dialect == "sqlite" and type(node) is exp.AtTimeZone and type(node.this) is exp.CurrentTimestamp:
        node = None
    moment: Expr = _NOW if node is None else read(node)
    if dialect == "sqlite" and type(moment) is t.String and moment.value.lower() == "now":
        moment = _NOW
    for index, modifier in enumerate(modifiers):
        text = modifier.this.lower() if modifier.is_string else ""
        if text == "unixepoch" and index == 0:
            moment = b.Call("from_epoch", (moment,))
        elif found := re.fullmatch(r"start of (year|month|day)", text):
            moment = b.Call("date_trunc", (moment, t.Word(found[1])))
        elif found := re.fullmatch(r"([-+]?[0-9]{1,9}) +(day|hour|minute|second)s?", text):
            moment = b.Call("date_add", (moment, _whole(int(found[1])), t.Word(found[2])))
        elif found := re.fullmatch(r"([-+]?[0-9]{1,9}) +(month|year)s?", text):
            moment = b.Call("add_months", (moment, _whole(int(found[1]) * (12 if found[2] == "year" else 1))))
        else:
            raise refusal(modifier, "This date modifier")
    return moment
