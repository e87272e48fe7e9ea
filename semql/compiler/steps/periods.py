"""The conditions that only choose which periods of a series are shown, so that `previous` looks past them.

before:  select year_month(d), change(sum(x) along year_month(d)) filter d >= '2025-01-01'
after:   every month is summed, each looks back, and only then are the months with a row from 2025 on kept
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from datetime import date, timedelta
from math import ceil
from typing import NamedTuple

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block
from semql.compiler.ir.bound import ONE, Expr, Field, Measure
from semql.compiler.ir.kinds import value_kind
from semql.compiler.ir.walking import fields_in, only_if, parts, walk
from semql.compiler.steps.calendars import PER_YEAR, Calendar, calendar_of, calendar_sources, is_moment, part_of
from semql.schema import TEMPORAL

_UNITS = {"year": "year", "year_quarter": "quarter", "year_month": "month", "date": "day"}
_FINEST_FIRST = ("second", "minute", "hour", "day", "month", "quarter", "year")  # a week lies in no one month
_PARTS = _UNITS | {"quarter": "quarter", "month": "month", "day": "day", "weekday": "day", "hour": "hour"}
_RISING = (*_UNITS, "datetime", "date_trunc", "epoch", "julian_day", "date_add", "add_months")
_DAYS = {"week": 7, "day": 1}


class Choice(NamedTuple):
    """A block's filter, split by what `previous` makes of it."""

    every_period: list[Expr]  # the conditions that limit the rows of each period
    choosing: list[Expr]  # those that only choose periods
    cuts_periods: bool  # whether one of those may hold for just a part of a period
    shown: list[Expr]  # the test that a group has a row which passes them


def choose_periods(block: Block) -> Choice:
    """Takes the conditions that only choose periods out of the block."""
    looks = {node for node in walk(block.results()) if type(node) is b.Series and node.function == "previous"}
    series = {node.along for node in looks}
    choosing, cuts_periods = [], False
    for condition in block.where if series else ():
        if any(field not in block.outer for field in fields_in([condition])):
            if any(_is_decided(condition, along, block.outer) for along in series):
                choosing.append(condition)
            elif any(_is_bound(condition, along, block.outer) for along in series):
                choosing.append(condition)
                cuts_periods = True
    block.where = [condition for condition in block.where if condition not in choosing]
    if len(series) == 1 and (calendar := calendar_of(*series)):
        places = sum(node.places for node in looks)  # one may hold another
        block.where += [wider for condition in choosing for wider in _within_reach(condition, calendar, places)]
    shown: list[Expr] = [b.Compare("=", Measure("some", only_if(choosing, ONE)), ONE)] if choosing else []
    return Choice(block.where, choosing, cuts_periods, shown)


def _is_decided(value: Expr, along: Sequence[Expr], outer: Collection[Field]) -> bool:
    """Whether the value is the same in all rows that have the same keys."""
    calendar = calendar_of(along)
    if value in along or value in outer:
        return True
    unit = None
    match value:
        case b.Call(name, (moment,)) if calendar and is_moment(moment, along, calendar):
            unit = _PARTS.get(name)
        case b.Call("date_trunc", (moment, t.Word(name))) if calendar and is_moment(moment, along, calendar):
            unit = name
        case Field() if calendar and value.source in calendar_sources(along):
            unit = part_of(value) or "day"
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
    if is_moment(value, along, calendar):
        return True
    if type(value) is Field and value.source in calendar_sources(along):
        return part_of(value) == "year" or value.source.identity() == [value]
    if type(value) is b.Call and value.name in _RISING and not fields_in(value.arguments[1:]):
        return _rises_with_date(value.arguments[0], along, calendar)
    return False


def _within_reach(condition: Expr, calendar: Calendar, places: int) -> Iterator[Expr]:
    """Wider conditions that keep the chosen periods whole, with those before them. They only spare the engine work."""
    match condition:
        case b.Between(value, low, high, False):
            yield from _within_reach(b.Compare(">=", value, low), calendar, places)
            yield from _within_reach(b.Compare("<=", value, high), calendar, places)
        case b.Compare(operator, value, bound) if value == calendar.moment and calendar.unit in (*PER_YEAR, *_DAYS):
            start, end = _period_start(bound, calendar.unit, -places), _period_start(bound, calendar.unit, 1)
            if start and operator in (">", ">=", "="):
                yield b.Compare(">=", value, start)
            if end and operator in ("<", "<=", "="):
                yield b.Compare(
                    "<", value, bound if operator == "<" and bound == _period_start(bound, calendar.unit, 0) else end
                )
        case b.Compare(operator, value, t.Number(year)) if calendar.unit in PER_YEAR and year.isdigit():
            if value == b.Call("year", (calendar.moment or b.NULL,)) or (calendar.unit, value) == (
                "year",
                calendar.number,
            ):
                if operator in (">", ">=", "="):
                    earliest = int(year[:9]) - ceil(places / PER_YEAR[calendar.unit])
                    yield b.Compare(">=", value, t.Number(str(max(earliest, 0))))
                if operator in ("<", "<=", "="):
                    yield b.Compare("<=", value, t.Number(year))


def _period_start(moment: Expr, unit: str, places: int) -> Expr | None:
    """The first day of the period that lies some places from a fixed moment's."""
    if type(moment) is not t.String:
        if value_kind(moment) not in TEMPORAL or abs(places) > 1000:
            return None
        count, step = (3 * places, "month") if unit == "quarter" else (places, unit)
        number = t.Number(str(abs(count)))
        start = b.Call("date_trunc", (moment, t.Word(unit)))
        return b.Call("date_add", (start, b.Negate(number) if count < 0 else number, t.Word(step)))
    try:
        day = date.fromisoformat(moment.value[:10])
        if unit in _DAYS:
            day += timedelta(days=places * _DAYS[unit] - (day.weekday() if unit == "week" else 0))
        else:
            months = 12 // PER_YEAR[unit]
            year, month = divmod(((day.year * 12 + day.month - 1) // months + places) * months, 12)
            day = date(year, month + 1, 1)
    except (ValueError, OverflowError):
        return None
    return t.String(day.isoformat()) if moment.value[4:5] == "-" else None
