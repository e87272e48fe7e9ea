"""The calendar's names and arithmetic. Weeks start on Monday."""

from __future__ import annotations

from calendar import monthrange
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

_MONTH_NAMES = "january february march april may june july august september october november december"
_DAY_NAMES = "sunday monday tuesday wednesday thursday friday saturday"
MONTHS = {form: n for n, name in enumerate(_MONTH_NAMES.split(), 1) for form in (name, name[:3])} | {"sept": 9}
WEEKDAYS = {name: n for n, name in enumerate(_DAY_NAMES.split())}  # as SemQL's `weekday` counts them
MONTHS_IN = {"month": 1, "quarter": 3, "half": 6, "year": 12, "decade": 120, "century": 1200}
SECONDS_IN = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 7 * 86400, "fortnight": 14 * 86400}
DAY = timedelta(days=1)


class Period(NamedTuple):
    """From `start` up to, and without, `end`. What is after a `point`, such as 14:00, is after its start."""

    start: datetime
    end: datetime
    is_point: bool = False

    @property
    def is_whole_days(self) -> bool:
        return self.start.time() == self.end.time() == time.min


def midnight(day: date) -> datetime:
    return datetime(day.year, day.month, day.day)


def shift(moment: datetime, unit: str, count: int) -> datetime:
    """January 31 and a month is the last day of February."""
    if unit in SECONDS_IN:
        return moment + timedelta(seconds=count * SECONDS_IN[unit])
    year, month = divmod(moment.year * 12 + moment.month - 1 + count * MONTHS_IN[unit], 12)
    return moment.replace(year, month + 1, min(moment.day, monthrange(year, month + 1)[1]))


def starting(start: datetime, unit: str, count: int = 1) -> Period:
    return Period(start, shift(start, unit, count))


def around(moment: datetime, unit: str) -> Period:
    """The calendar's hour, day, week, month and so on that holds the moment."""
    day = midnight(moment)
    if unit in ("week", "fortnight"):
        return starting(day - day.weekday() * DAY, unit)
    if unit in SECONDS_IN:
        length = timedelta(seconds=SECONDS_IN[unit])
        return starting(moment - (moment - day) % length, unit)
    months = day.year * 12 + day.month - 1
    year, month = divmod(months - months % MONTHS_IN[unit], 12)
    return starting(datetime(year, month + 1, 1), unit)


def in_words(period: Period) -> str:
    """Whole days as a question would say them: "2025", "Q2 2025", "June 2025", "2025-06-03 to 2025-06-09"."""
    start = period.start
    names = {
        "year": f"{start.year}",
        "quarter": f"Q{(start.month + 2) // 3} {start.year}",
        "month": f"{_MONTH_NAMES.split()[start.month - 1].title()} {start.year}",
        "day": f"{start:%Y-%m-%d}",
    }
    units = [unit for unit in names if around(start, unit).start == start and shift(start, unit, 1) == period.end]
    return names[units[0]] if units else f"{start:%Y-%m-%d} to {period.end - DAY:%Y-%m-%d}"


def born_at_age(years: int, today: date) -> Period:
    """The birthdays of those whose age is so many whole years today."""
    day = midnight(today)
    return Period(shift(day, "year", -years - 1) + DAY, shift(day, "year", -years) + DAY)
