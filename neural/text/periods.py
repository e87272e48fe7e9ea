"""Dates and periods as people write them: "1997", "March 3, 2021", "Q2 2023", "last month", "past 30 days"."""

from __future__ import annotations

import re
from calendar import monthrange
from datetime import date, timedelta
from typing import NamedTuple

from neural.text.numerals import read_number

_MONTH_NAMES = "january february march april may june july august september october november december"
MONTHS = {form: n for n, name in enumerate(_MONTH_NAMES.split(), 1) for form in (name, name[:3])} | {"sept": 9}
_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12, "decade": 120}
_DAYS_IN = {"day": 1, "week": 7, "fortnight": 14}
_UNIT = f"({'|'.join(_MONTHS_IN | _DAYS_IN)})s?"
_MONTH = f"({'|'.join(MONTHS)})"
_YEAR = r"([12]\d{3})"
_SHIFTS = {"this": 0, "current": 0, "last": -1, "previous": -1, "prior": -1, "next": 1, "coming": 1}
_DAYS = {"today": 0, "tonight": 0, "now": 0, "yesterday": -1, "tomorrow": 1}


class Period(NamedTuple):
    """From `start` up to, and without, `end`."""

    start: date
    end: date


def read_periods(text: str, today: date) -> list[Period]:
    """What the whole text can mean: nothing, one period, or two for a date such as 01/02/2024."""
    text = re.sub(r"(?<=\d)(st|nd|rd|th)\b|\b(the|of|in)\b|,|(?<=[a-z])\.", " ", text.lower())
    text = " ".join(text.split())
    if match := re.fullmatch(rf"(\d\d?)[-/.](\d\d?)[-/.]{_YEAR}", text):
        a, b, year = map(int, match.groups())
        readings = dict.fromkeys([f"{year}-{a}-{b}", f"{year}-{b}-{a}"])
        return [period for reading in readings for period in read_periods(reading, today)]
    try:
        period = _absolute(text) or _relative(text, today)
    except (ValueError, OverflowError):  # no such day
        return []
    return [period] if period else []


def _shift(day: date, unit: str, count: int) -> date:
    if unit in _DAYS_IN:
        return day + timedelta(days=count * _DAYS_IN[unit])
    year, month = divmod(day.year * 12 + day.month - 1 + count * _MONTHS_IN[unit], 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def _period(start: date, unit: str, count: int = 1) -> Period:
    return Period(start, _shift(start, unit, count))


def _around(day: date, unit: str) -> Period:
    """The calendar unit that holds the day. Weeks start on Monday."""
    if unit in _DAYS_IN:
        return _period(day - timedelta(days=0 if unit == "day" else day.weekday()), unit)
    months = day.year * 12 + day.month - 1
    year, month = divmod(months - months % _MONTHS_IN[unit], 12)
    return _period(date(year, month + 1, 1), unit)


def _absolute(text: str) -> Period | None:
    if m := re.fullmatch(rf"(?:year )?{_YEAR}", text):
        return _period(date(int(m[1]), 1, 1), "year")
    if m := re.fullmatch(r"([12]\d\d0)'?s", text):
        return _period(date(int(m[1]), 1, 1), "decade")
    if m := re.fullmatch(rf"{_YEAR}[-/.](\d\d?)(?:[-/.](\d\d?))?", text):
        return _period(date(int(m[1]), int(m[2]), int(m[3] or 1)), "day" if m[3] else "month")
    if m := re.fullmatch(rf"(\d\d?)/{_YEAR}", text):
        return _period(date(int(m[2]), int(m[1]), 1), "month")
    m = re.fullmatch(rf"(?P<part>.+?)[ -]{_YEAR}", text) or re.fullmatch(rf"{_YEAR}[ -](?P<part>.+)", text)
    return m and _within(m["part"], int(m[2] if m[1] == m["part"] else m[1]))


def _within(text: str, year: int) -> Period | None:
    """A month, a day, a quarter or a half of a given year."""
    if m := re.fullmatch(rf"(?:(\d\d?)[ -])?{_MONTH}(?: (\d\d?))?", text):
        day = m[1] or m[3]
        return _period(date(year, MONTHS[m[2]], int(day or 1)), "day" if day else "month")
    if m := re.fullmatch(r"([qh])([1-4])|(\w+) (quarter|half)", text):
        months = 3 if (m[1] or m[4])[0] == "q" else 6
        index = 12 // months if m[3] == "last" else int(read_number(m[2] or m[3]) or 0)
        return _period(date(year, (index - 1) * months + 1, 1), "month", months)
    return None


def _relative(text: str, today: date) -> Period | None:
    tomorrow = today + timedelta(days=1)
    if text in _DAYS:
        return _period(today + timedelta(days=_DAYS[text]), "day")
    if text in ("ytd", "year to date", "mtd", "month to date"):
        return Period(_around(today, "year" if text[0] == "y" else "month").start, tomorrow)
    if m := re.fullmatch(rf"(?:(.+) )?({'|'.join(_SHIFTS)}) {_UNIT}", text):
        period = _around(_shift(today, m[3], _SHIFTS[m[2]]), m[3])
        return period if m[1] is None else _within(m[1], period.start.year) if m[3] == "year" else None
    if m := re.fullmatch(rf"(last|past|previous|next|coming) (?:(.+) )?(?:{_UNIT}|(hours))", text):
        count = _whole(m[2] or "1")
        if count is None:
            return None
        unit, count = (m[3], count) if m[3] else ("day", -(-count // 24))
        if m[1] in ("next", "coming"):
            return Period(today, _shift(tomorrow, unit, count))
        return Period(_shift(today, unit, -count), tomorrow)
    if m := re.fullmatch(rf"(.+) {_UNIT} ago", text):
        count = _whole(m[1])
        return None if count is None else _period(_shift(today, m[2], -count), "day")
    if m := re.fullmatch(rf"(?:({'|'.join(_SHIFTS)}) )?(.+)", text):  # a month or quarter with no year
        this_year = _within(m[2], today.year)
        if this_year is None:
            return None
        years = {-1: -(this_year.end > today), 0: 0, 1: this_year.start <= today}
        return _within(m[2], today.year + (years[_SHIFTS[m[1]]] if m[1] else -(this_year.start > today)))
    return None


def _whole(text: str) -> int | None:
    number = "1" if text in ("a", "an") else read_number(text)
    return int(number) if number and number.isdigit() else None
