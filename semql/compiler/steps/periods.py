"""The calendar behind a series' keys, and the conditions that only choose which of its periods are shown.

before:  select year_month(d), change(sum(x) along year_month(d)) filter d >= '2025-01-01'
after:   every month is summed, each looks back, and only then are the months with a row from 2025 on kept
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block
from semql.compiler.ir.bound import ONE, Expr, Field, Measure, Source
from semql.compiler.ir.kinds import value_kind
from semql.compiler.ir.walking import fields_in, only_if, parts, walk
from semql.schema import TEMPORAL, name_words

_SECONDS = {"week": 604800, "day": 86400, "hour": 3600, "minute": 60, "second": 1}
_PER_YEAR = {"year": 1, "quarter": 4, "month": 12}
_UNITS = {"year": "year", "year_quarter": "quarter", "year_month": "month", "date": "day"}
_FINEST_FIRST = ("second", "minute", "hour", "day", "month", "quarter", "year")  # a week lies in no one month
_PARTS = _UNITS | {"quarter": "quarter", "month": "month", "day": "day", "weekday": "day", "hour": "hour"}
_RISING = (*_UNITS, "datetime", "date_trunc", "epoch", "julian_day", "date_add", "add_months")
_CALENDAR_WORDS = {"date", "dates", "calendar", "cal", "day", "days", "time", "dt", "period", "periods"}
_COLUMN_WORDS = {
    "day": {"day", "dom", "dow", "doy", "week", "wk", "weekday", "weekend"},
    "month": {"month", "mon", "mth", "moy", "mo"},
    "quarter": {"quarter", "qtr", "qoy"},
    "year": {"year", "yr"},
}


class Calendar(NamedTuple):
    """Keys that name a period. `number` rises by `step` from one period to the next."""

    unit: str
    number: Expr
    step: int = 1
    moment: Expr | None = None  # the date that the keys are computed from


class Choice(NamedTuple):
    """A block's filter, split by what `previous` makes of it."""

    every_period: list[Expr]  # the conditions that limit the rows of each period
    choosing: list[Expr]  # those that only choose periods
    cuts_periods: bool  # whether one of those may hold for just a part of a period
    shown: list[Expr]  # the test that a group has a row which passes them


def calendar_of(along: Sequence[Expr]) -> Calendar | None:
    if len(along) == 2:
        return _year_and_part(along[0], along[1]) or _year_and_part(along[1], along[0])
    if len(along) != 1:
        return None
    match key := along[0]:
        case b.Call("year", (moment,)):
            return Calendar("year", key, 1, moment)
        case b.Call("year_quarter", (moment,)):
            return Calendar("quarter", _count(_digits(key, 1, 4), "quarter", _digits(key, 7, 1)), 1, moment)
        case b.Call("year_month", (moment,)):
            return Calendar("month", _count(_digits(key, 1, 4), "month", _digits(key, 6, 2)), 1, moment)
        case b.Call("date_trunc", (moment, t.Word(unit))) if unit in _PER_YEAR:
            year = b.Call("year", (key,))
            return Calendar(unit, year if unit == "year" else _count(year, unit, b.Call(unit, (key,))), 1, moment)
        case b.Call("date_trunc", (moment, t.Word(unit))):
            return Calendar(unit, b.Call("epoch", (key,)), _SECONDS[unit], moment)
        case b.Call("date", (moment,)):
            return Calendar("day", b.Call("epoch", (key,)), _SECONDS["day"], moment)
        case Field() if _part_of(key) == "year" and key.column.kind == "integer" and _is_calendar(key.source):
            return Calendar("year", key)
    if value_kind(key) == "date":
        return Calendar("day", b.Call("epoch", (b.Call("date", (key,)),)), _SECONDS["day"], key)
    return None


def _year_and_part(year: Expr, part: Expr) -> Calendar | None:
    match year, part:
        case b.Call("year", (moment,)), b.Call("quarter" | "month" as unit, (other,)) if moment == other:
            return Calendar(unit, _count(year, unit, part), 1, moment)
        case Field(), Field() if year.column.kind == part.column.kind == "integer" and _part_of(year) == "year":
            for unit in ("quarter", "month"):
                if _part_of(part) == unit:
                    return Calendar(unit, _count(year, unit, part))
    return None


def _count(year: Expr, unit: str, part: Expr) -> Expr:
    return b.Arithmetic("+", b.Arithmetic("*", year, t.Number(str(_PER_YEAR[unit]))), part)


def _digits(text: Expr, start: int, length: int) -> Expr:
    return b.Cast(b.Call("substr", (text, t.Number(str(start)), t.Number(str(length)))), t.Word("integer"))


def _part_of(field: Field) -> str | None:
    """The finest part of a date that a column is named after: `month_of_year` is a month."""
    words = name_words(field.column.name)
    return next((unit for unit, known in _COLUMN_WORDS.items() if known.intersection(words)), None)


def _is_calendar(source: Source) -> bool:
    """Whether the table is a date dimension, whose columns all describe one day."""
    words = set(name_words(source.table.name)) - {"dim", "dimension", "d", "tbl", "table", "lookup", "fiscal"}
    return bool(words) and words <= _CALENDAR_WORDS


def choose_periods(block: Block) -> Choice:
    """Takes the conditions that only choose periods out of the block."""
    series = [node.along for node in walk(block.results()) if type(node) is b.Series and node.function == "previous"]
    choosing, cuts_periods = [], False
    for condition in block.where if series else ():
        if any(field not in block.outer for field in fields_in([condition])):
            if any(_is_decided(condition, along, block.outer) for along in series):
                choosing.append(condition)
            elif any(_is_bound(condition, along, block.outer) for along in series):
                choosing.append(condition)
                cuts_periods = True
    block.where = [condition for condition in block.where if condition not in choosing]
    shown: list[Expr] = [b.Compare("=", Measure("some", only_if(choosing, ONE)), ONE)] if choosing else []
    return Choice(block.where, choosing, cuts_periods, shown)


def _is_decided(value: Expr, along: Sequence[Expr], outer: Collection[Field]) -> bool:
    """Whether the value is the same in all rows that have the same keys."""
    calendar = calendar_of(along)
    if value in along or value in outer:
        return True
    unit = None
    match value:
        case b.Call(name, (moment,)) if calendar and _is_moment(moment, along, calendar):
            unit = _PARTS.get(name)
        case b.Call("date_trunc", (moment, t.Word(name))) if calendar and _is_moment(moment, along, calendar):
            unit = name
        case Field() if calendar and value.source in _calendar_sources(along):
            unit = _part_of(value) or "day"
    if calendar and unit and _lies_within(calendar.unit, unit):
        return True
    return type(value) is not Field and all(_is_decided(part, along, outer) for part in parts(value))


def _lies_within(unit: str, other: str) -> bool:
    if "week" in (unit, other):
        return unit == other or (other == "week" and _lies_within(unit, "day"))
    return _FINEST_FIRST.index(unit) <= _FINEST_FIRST.index(other)


def _is_bound(condition: Expr, along: Sequence[Expr], outer: Collection[Field]) -> bool:
    """Whether the condition sets the keys' date against fixed values."""
    calendar = calendar_of(along)
    if calendar is None:
        return False
    if isinstance(condition, b.Junction | b.Not):
        return all(_is_bound(part, along, outer) or _is_decided(part, along, outer) for part in parts(condition))
    if not isinstance(condition, b.Compare | b.Between | b.InList):
        return False
    varying = [part for part in parts(condition) if any(field not in outer for field in fields_in([part]))]
    return len(varying) == 1 and _rises_with_date(varying[0], along, calendar)


def _rises_with_date(value: Expr, along: Sequence[Expr], calendar: Calendar) -> bool:
    if _is_moment(value, along, calendar):
        return True
    if type(value) is Field and value.source in _calendar_sources(along):
        return _part_of(value) == "year" or value.source.identity() == [value]
    if type(value) is b.Call and value.name in _RISING and not fields_in(value.arguments[1:]):
        return _rises_with_date(value.arguments[0], along, calendar)
    return False


def _is_moment(value: Expr, along: Sequence[Expr], calendar: Calendar) -> bool:
    if type(value) is Field and value.source in _calendar_sources(along) and value.column.kind in TEMPORAL:
        return True
    return value == calendar.moment


def _calendar_sources(along: Sequence[Expr]) -> list[Source]:
    return [field.source for field in fields_in(along) if _is_calendar(field.source)]
