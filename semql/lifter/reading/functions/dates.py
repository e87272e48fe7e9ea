"""Each engine's ways to compute with dates, as SemQL's portable functions.

In SemQL a date stays a date when it is moved by days or cut to a month. PostgreSQL and DuckDB make it a timestamp, so
`d + INTERVAL '1 day'` is `datetime(date_add(d, 1, day))`, and `unwrapped` drops that `datetime` where nothing shows it.
"""

from __future__ import annotations

import re

from sqlglot import exp

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.bound import ONE, Expr
from semql.compiler.ir.functions import UNITS
from semql.compiler.ir.kinds import value_kind
from semql.lifter.reading.functions.numbers import AS_INTEGER, whole_number
from semql.lifter.reading.functions.sqlite_dates import NOW, TODAY, formatted, sqlite_call
from semql.lifter.reading.number_types import DECIMAL, FLOAT, Family, NumberType
from semql.lifter.reading.reads import TESTED, Readers, Reads
from semql.lifter.reading.syntax import Sql, bare, only, refusal
from semql.schema import TEMPORAL

_PARTS = {
    exp.Year: "year",
    exp.Quarter: "quarter",
    exp.Month: "month",
    exp.Day: "day",
    exp.DayOfMonth: "day",
    exp.Hour: "hour",
    exp.Minute: "minute",
    exp.Second: "second",
    exp.DayOfWeek: "dayofweek",
    exp.DayOfWeekIso: "isodow",
    exp.DayOfYear: "doy",
    exp.TimeToUnix: "epoch",
}
_SECONDS = {"week": 604800, "day": 86400, "hour": 3600, "minute": 60, "second": 1}
_PER_YEAR = {"year": 1, "quarter": 4, "month": 12}
_DAY = re.compile(r"\d{4}-\d\d-\d\d")


def unwrapped(value: Expr) -> Expr:
    match value:
        case b.Call("datetime", (inner,)) if value_kind(inner) == "date":
            return inner
    return value


def as_date(value: Expr) -> Expr:
    value = unwrapped(value)
    if value == NOW:
        return TODAY
    return value if value_kind(value) == "date" else b.Call("date", (value,))


def as_datetime(value: Expr) -> Expr:
    return value if type(value) is b.Call and value_kind(value) == "datetime" else b.Call("datetime", (value,))


def _moment(node: Sql, reads: Reads) -> Expr:
    if type(node) in (exp.TsOrDsToTimestamp, exp.TsOrDsToDate) and not node.args.get("format"):
        node = node.this  # a conversion that sqlglot adds
    value = unwrapped(reads.value(node))
    if type(value) is t.String and _DAY.fullmatch(value.value):
        return b.Call("date", (value,))
    if value_kind(value) not in (*TEMPORAL, "time", "text", "other"):
        raise refusal(node.parent, "A date function of a number")
    return value


def _as_engine_gives(moment: Expr, reads: Reads) -> Expr:
    return as_datetime(moment) if reads.dialect in ("postgres", "duckdb") and value_kind(moment) == "date" else moment


def _unit(name: str, node: Sql) -> t.Word:
    unit = name.lower().removesuffix("s")
    if unit not in UNITS:
        raise refusal(node, "This unit of time")
    return t.Word(unit)


def _clock(node: Sql, _: Reads) -> Expr:
    only(node, ())
    return TODAY if type(node) is exp.CurrentDate else NOW


def _function(node: Sql, reads: Reads) -> Expr:
    kind = type(node)
    if reads.dialect == "sqlite":
        return sqlite_call(node, reads)
    if kind is exp.TimeToStr:
        return formatted(node, only(node, ("this", "format"))["format"], _moment(node.this, reads), reads)
    if kind in _PARTS:
        return _part(node, _PARTS[kind], only(node, ("this",)).get("this"), reads)
    if kind is exp.Extract:
        return _part(node, node.name.lower(), node.expression, reads)
    if kind in (exp.Date, exp.TsOrDsToDate):
        return as_date(reads.value(only(node, ("this",)).get("this")))
    if kind in (exp.TimestampTrunc, exp.DateTrunc):
        only(node, ("this", "unit", "input_type_preserved", "unabbreviate"))
        unit = _unit(node.text("unit"), node)
        if reads.dialect not in TESTED and unit.name == "week":
            raise refusal(node, "A week that may not start on Monday")
        return _as_engine_gives(b.Call("date_trunc", (_moment(node.this, reads), unit)), reads)
    if kind in (exp.DateAdd, exp.DateSub):
        step = (
            node.expression
            if is_interval(node.expression)
            else exp.Interval(this=node.expression.copy(), unit=node.args.get("unit") or exp.var("day"))
        )
        return _moved(_moment(node.this, reads), step, kind is exp.DateSub, reads)
    if kind in (exp.DateDiff, exp.TimestampDiff):
        return _difference(node, reads)
    return _unparsed(node, reads)


def _unparsed(node: Sql, reads: Reads) -> Expr:
    """The functions that sqlglot knows only by name."""
    match node.name.lower(), node.expressions:
        case "now", []:
            return NOW
        case "date_part" | "datepart", [name, moment] if name.is_string:
            return _part(node, name.this.lower(), moment, reads)
        case "weekday", [moment] if reads.dialect == "mysql":
            return _days_since_monday(_moment(moment, reads))
    raise refusal(node)


def _days_since_monday(moment: Expr) -> Expr:
    return b.Arithmetic("%", b.Arithmetic("+", b.Call("weekday", (moment,)), t.Number("6")), t.Number("7"))


def _part(node: Sql, name: str, source: Sql, reads: Reads) -> Expr:
    dialect = reads.dialect
    if name in ("epoch", "day") and type(bare(source)) is exp.Sub and dialect in ("postgres", "duckdb"):
        span = bare(source)
        if not is_interval(bare(span.expression)):
            return _part_of_span(node, name, _moment(span.expression, reads), _moment(span.this, reads), reads)
    moment = _moment(source, reads)
    if value_kind(moment) == "other" and dialect in ("postgres", "duckdb"):
        raise refusal(node, "A part of a value that may be an interval")
    value: Expr
    if name in ("year", "quarter", "month", "day", "hour", "minute") or (name == "second" and dialect != "postgres"):
        value = b.Call(name, (moment,))
    elif name in ("dow", "dayofweek") and dialect in TESTED:
        value = b.Call("weekday", (moment,))
        value = b.Arithmetic("+", value, ONE) if dialect == "mysql" else value
    elif name == "isodow":
        value = b.Arithmetic("+", _days_since_monday(moment), ONE)
    elif name in ("doy", "dayofyear"):
        value = b.Cast(b.Call("format_date", (moment, t.String("%j"))), AS_INTEGER)
    else:
        raise refusal(node, "This part of a date")
    if dialect == "postgres":
        reads.types.note(value, NumberType(Family.FLOAT if node.args.get("date_part") else Family.DECIMAL, 0))
    return value


def _seconds_between(start: Expr, end: Expr) -> Expr:
    """To the microsecond, which undoes the rounding in a fraction of a day."""
    seconds = b.Arithmetic("*", b.Call("days_between", (start, end)), whole_number(_SECONDS["day"]))
    return b.Call("round", (seconds, t.Number("6")))


def _part_of_span(node: Sql, name: str, start: Expr, end: Expr, reads: Reads) -> Expr:
    """EXTRACT(EPOCH FROM b - a) and EXTRACT(DAY FROM b - a)."""
    if not {value_kind(start), value_kind(end)} <= TEMPORAL:
        raise refusal(node, "This part of a difference")
    is_decimal = reads.dialect == "postgres" and not node.args.get("date_part")
    if name == "epoch":
        return reads.types.note(_seconds_between(start, end), DECIMAL if is_decimal else FLOAT)
    days = b.Cast(b.Call("days_between", (start, end)), AS_INTEGER)
    if reads.dialect == "postgres":
        reads.types.note(days, NumberType(Family.DECIMAL if is_decimal else Family.FLOAT, 0))
    return days


def _difference(node: Sql, reads: Reads) -> Expr:
    """DATEDIFF counts the starts of units that lie between two moments, and TIMESTAMPDIFF counts whole units."""
    only(node, ("this", "expression", "unit", "date_part_boundary"))
    start, end = _moment(node.expression, reads), _moment(node.this, reads)
    unit = _unit(node.text("unit") or "day", node).name
    if type(node) is exp.TimestampDiff and reads.dialect == "mysql" and unit in _SECONDS:
        return b.Call("div", (_seconds_between(start, end), whole_number(_SECONDS[unit])))
    if type(node) is exp.DateDiff and reads.dialect in ("mysql", "duckdb") and unit == "day":
        return b.Cast(b.Call("days_between", (as_date(start), as_date(end))), AS_INTEGER)
    if type(node) is exp.DateDiff and reads.dialect == "duckdb" and unit in _PER_YEAR:

        def apart(part: str) -> Expr:
            return b.Arithmetic("-", b.Call(part, (reads.repeated(end, 2),)), b.Call(part, (reads.repeated(start, 2),)))

        if unit == "year":
            return apart(unit)
        return b.Arithmetic("+", b.Arithmetic("*", apart("year"), whole_number(_PER_YEAR[unit])), apart(unit))
    raise refusal(node, "A difference in this unit")


def is_interval(node: Sql) -> bool:
    return type(node) is exp.Interval or (type(node) is exp.Mul and type(node.expression) is exp.Interval)


def plus_interval(node: Sql, reads: Reads) -> Expr:
    if reads.dialect == "sqlite" or not is_interval(bare(node.expression)):
        raise refusal(node, "This interval")
    return _moved(_moment(node.this, reads), bare(node.expression), type(node) is exp.Sub, reads)


def _moved(moment: Expr, step: Sql, backwards: bool, reads: Reads) -> Expr:
    """`step` is `INTERVAL n unit`, or `n * INTERVAL '1 unit'`."""
    interval, count = step, step.this
    if type(step) is exp.Mul:
        interval = step.expression
        count = count if interval.this == exp.Literal.string("1") else None
    if type(count) is exp.Literal and re.fullmatch(r"[-+]?[0-9]{1,9}", count.this):
        steps = whole_number(-int(count.this) if backwards else int(count.this))
    elif count and value_kind(steps := reads.value(count)) == "integer":
        steps = b.Negate(steps) if backwards else steps
    else:
        raise refusal(step, "This interval")
    if value_kind(moment) in ("time", "other"):
        raise refusal(step, "An interval added to anything but a date")
    unit = _unit(interval.text("unit"), interval)
    if unit.name == "quarter":
        steps, unit = b.Arithmetic("*", steps, t.Number("3")), t.Word("month")
    return _as_engine_gives(b.Call("date_add", (moment, steps, unit)), reads)


def arithmetic(node: Sql, left: Expr, right: Expr, reads: Reads) -> Expr | None:
    """`+` or `-` without INTERVAL, or None where both sides are numbers."""
    subtracts = type(node) is exp.Sub
    if reads.dialect == "sqlite":
        match left, right:
            case b.Call("julian_day", (end,)), b.Call("julian_day", (start,)) if subtracts:
                return b.Call("days_between", (start, end))
        return None
    kinds = value_kind(left), value_kind(right)
    if reads.dialect in ("postgres", "duckdb"):
        if kinds == ("date", "date") and subtracts:
            return b.Cast(b.Call("days_between", (right, left)), AS_INTEGER)
        if kinds == ("date", "integer"):
            return b.Call("date_add", (left, b.Negate(right) if subtracts else right, t.Word("day")))
    if {"date", "datetime", "time"}.intersection(kinds):
        raise refusal(node, "This arithmetic on dates")
    return None


_FUNCTIONS = (exp.TimeToStr, exp.Extract, exp.Date, exp.TsOrDsToDate, exp.TimestampTrunc, exp.DateTrunc, exp.Anonymous)
_STEPS = (exp.DateAdd, exp.DateSub, exp.DateDiff, exp.TimestampDiff)
READERS: Readers = {
    **dict.fromkeys((exp.CurrentDate, exp.CurrentTimestamp, exp.Localtimestamp), _clock),
    **dict.fromkeys((*_PARTS, *_FUNCTIONS, *_STEPS), _function),
}
