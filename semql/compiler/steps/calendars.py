"""The calendar behind a series' keys: which period they name, and how periods are counted."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.bound import Expr, Field, Source
from semql.compiler.ir.kinds import value_kind
from semql.compiler.ir.walking import fields_in
from semql.schema import TEMPORAL, name_words

_SECONDS = {"week": 604800, "day": 86400, "hour": 3600, "minute": 60, "second": 1}
PER_YEAR = {"year": 1, "quarter": 4, "month": 12}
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
        case b.Call("date_trunc", (moment, t.Word(unit))) if unit in PER_YEAR:
            year = b.Call("year", (key,))
            return Calendar(unit, year if unit == "year" else _count(year, unit, b.Call(unit, (key,))), 1, moment)
        case b.Call("date_trunc", (moment, t.Word(unit))):
            return Calendar(unit, b.Call("epoch", (key,)), _SECONDS[unit], moment)
        case b.Call("date", (moment,)):
            return Calendar("day", b.Call("epoch", (key,)), _SECONDS["day"], moment)
        case Field() if part_of(key) == "year" and key.column.kind == "integer" and _is_calendar(key.source):
            return Calendar("year", key)
    if value_kind(key) == "date":
        return Calendar("day", b.Call("epoch", (b.Call("date", (key,)),)), _SECONDS["day"], key)
    return None


def _year_and_part(year: Expr, part: Expr) -> Calendar | None:
    match year, part:
        case b.Call("year", (moment,)), b.Call("quarter" | "month" as unit, (other,)) if moment == other:
            return Calendar(unit, _count(year, unit, part), 1, moment)
        case Field(), Field() if year.column.kind == part.column.kind == "integer" and part_of(year) == "year":
            for unit in ("quarter", "month"):
                if part_of(part) == unit:
                    return Calendar(unit, _count(year, unit, part))
    return None


def _count(year: Expr, unit: str, part: Expr) -> Expr:
    return b.Arithmetic("+", b.Arithmetic("*", year, t.Number(str(PER_YEAR[unit]))), part)


def _digits(text: Expr, start: int, length: int) -> Expr:
    return b.Cast(b.Call("substr", (text, t.Number(str(start)), t.Number(str(length)))), t.Word("integer"))


def part_of(field: Field) -> str | None:
    """The finest part of a date that a column is named after: `month_of_year` is a month."""
    words = name_words(field.column.name)
    return next((unit for unit, known in _COLUMN_WORDS.items() if known.intersection(words)), None)


def _is_calendar(source: Source) -> bool:
    """Whether the table is a date dimension, whose columns all describe one day."""
    words = set(name_words(source.table.name)) - {"dim", "dimension", "d", "tbl", "table", "lookup", "fiscal"}
    return bool(words) and words <= _CALENDAR_WORDS


def is_moment(value: Expr, along: Sequence[Expr], calendar: Calendar) -> bool:
    if type(value) is Field and value.source in calendar_sources(along) and value.column.kind in TEMPORAL:
        return True
    return value == calendar.moment


def calendar_sources(along: Sequence[Expr]) -> list[Source]:
    return [field.source for field in fields_in(along) if _is_calendar(field.source)]
