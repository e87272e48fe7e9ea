"""Periods, ages, weekdays and times of day as visible bounds, in the form in which a column stores its dates."""

from __future__ import annotations

import re
from datetime import datetime, timedelta
from typing import Any

from neural.grounding.columns import StoredColumn, at_column, without
from neural.grounding.findings import Findings, UnfitValueError
from neural.grounding.storage import Storage
from neural.grounding.trees import between, both, either, number, one_of
from neural.text.calendar import DAY, WEEKDAYS, Period, around, born_at_age, midnight
from neural.text.clock import Hours, read_hours
from neural.text.periods import read_length, read_periods, read_range
from semql import tree as t

_HOUR = timedelta(hours=1)
_DAYS_OF_WEEK = {name: [n] for name, n in WEEKDAYS.items()} | {"weekend": [0, 6], "weekday": [1, 2, 3, 4, 5]}


def is_birth(stored: StoredColumn) -> bool:
    return any(re.match(r"birth|born|dob$|brth|dateofbirth|bday", word) for word in stored.words)


def days_of_week(text: str) -> list[int]:
    return _DAYS_OF_WEEK.get(text.lower().removeprefix("the ").removesuffix("s"), [])


class DateColumn:
    """Writes the conditions on one date column. `reading` picks among the meanings of a date such as 01/02/2024."""

    def __init__(
        self, value: t.Value, stored: StoredColumn, storage: Storage, today: Any, reading: int, findings: Findings
    ) -> None:
        self.value, self.stored, self.storage = value, stored, storage
        self.today, self.reading, self.findings = today, reading, findings

    def compare(self, operator: Any, text: str) -> t.Condition | None:
        """None for a text that says no time."""
        if period := self._period(text):
            return self._within(operator, period, text)
        if (hours := read_hours(text)) and self.storage.unit == "second":
            return self._at_hours(operator, hours)
        if (days := days_of_week(text)) and self.storage.moment and operator in ("=", "!="):
            weekday = t.Call("weekday", (self.moment(),))
            return one_of([t.Compare("=", weekday, number(day)) for day in days], negated=operator == "!=")
        return None

    def between(self, low: str, high: str, negated: bool) -> t.Condition | None:
        start, end = read_hours(low), read_hours(high)
        if start and end and self.storage.unit == "second":
            bounds = self._at_hours(">=", start), self._at_hours("<=", end)
            inside = either(*bounds) if end.start < start.start else both(*bounds)  # overnight, or not
            return t.Not(inside) if negated else inside
        first, last = self._period(low), self._period(high)
        is_read_alone = self.findings.counts["ambiguous_dates"] or low.endswith("ago")
        if not is_read_alone and (ends := read_range(low, high, self.today)):
            first, last = ends
        if not (first and last):
            return None
        first, last = sorted([first, last])  # ages run backwards
        return between(self._within(">=", first, low), self._within("<=", last, high), negated)

    def moment(self) -> t.Value:
        """The column as date functions take it, with NULL for each cell that is no real date."""
        change = self.storage.moment
        if change is None:
            raise UnfitValueError(f"{self.stored} holds only years.")
        self._note_guess()
        return at_column(self.value, lambda column: change(without(column, self.stored.fillers)))

    def sortable(self, keeps_open_ends: bool = False) -> t.Value:
        """A sentinel such as 9999-12-31 is later than any day, so a bound may keep it."""
        fillers = tuple(cell for cell in self.stored.fillers if not (keeps_open_ends and _is_open_end(cell)))
        return at_column(self.value, lambda column: self.storage.sortable(without(column, fillers)))

    def _period(self, text: str) -> Period | None:
        length = read_length(text.removesuffix(" ago")) if text.endswith(" ago") else None
        if length and length[1] == "year" and self.storage.unit == "year":
            return around(datetime(max(1, self.today.year - length[0]), 1, 1), "year")
        if length and length[1] == "year" and length[0] < 150 and is_birth(self.stored):
            return born_at_age(length[0], self.today)
        periods = read_periods(text, self.today)
        if not periods:
            return None
        period = periods[min(self.reading, len(periods) - 1)]
        if len(periods) > 1:
            self.findings.counts["ambiguous_dates"] += 1
            self.findings.notes.append(f"{text} is read as {period.start.day} {period.start:%B %Y}.")
        return period

    def _note_guess(self) -> None:
        if self.storage.guess:
            self.findings.doubts.append(f"With no rows to read, {self.stored} is taken to hold {self.storage.guess}.")

    def _within(self, operator: Any, period: Period, text: str) -> t.Condition:
        """That the date is in, before or after the period."""
        self._note_guess()
        period = self._at_grain(period, text)
        if period.is_whole_days and not period.is_point:
            value, spell = self.sortable(keeps_open_ends=True), self.storage.spell
        else:
            value, spell = self._exact_moment(), _spell_moment
        is_one_cell = self.storage.unit != "second" and spell(period.start) == spell(period.end - DAY)
        if is_one_cell or (period.is_point and operator not in ("=", "!=")):
            return t.Compare(operator, value, spell(period.start))
        return _bounds(operator, value, spell(period.start), spell(period.end))

    def _at_grain(self, period: Period, text: str) -> Period:
        """The period in whole days, where the column has no hours. It must not cut a stored month or year."""
        unit = self.storage.unit
        if unit == "second":
            return period
        if period.is_point or not period.is_whole_days:
            period = Period(midnight(period.start), midnight(period.end - timedelta(seconds=1)) + DAY)
            if text != "now":
                self.findings.unused.append(text)
                self.findings.doubts.append(f"{self.stored} has no time of day, so whole days count.")
        if unit != "day" and period.end == midnight(self.today) + DAY:  # "year to date" in a column of years
            period = Period(period.start, around(period.end - DAY, unit).end)
        if unit != "day" and any(around(end, unit).start != end for end in (period.start, period.end)):
            raise UnfitValueError(f"{self.stored} holds only {unit}s, which is too coarse for '{text}'.", text)
        return period

    def _exact_moment(self) -> t.Value:
        """As text, '2025-06-02T08:00:00Z' would come after '2025-06-02 12:00:00'."""
        stored = self.stored
        is_text = self.storage.form == "%Y-%m-%d" and any(isinstance(cell, str) for cell in stored.samples)
        is_plain = stored.all_match(r".{10} \d\d:\d\d:\d\d") and "T" not in stored.quirks.time_separators
        if is_text and (stored.quirks.zones or not is_plain):
            return t.Call("datetime", (self.moment(),))
        return self.moment()

    def _at_hours(self, operator: Any, hours: Hours) -> t.Condition:
        if hours.start % _HOUR or hours.end % _HOUR or (hours.is_point and operator in (">", "<=")):
            return compare_clock(operator, t.Call("format_date", (self.moment(), t.String("%H:%M:%S"))), hours)
        return compare_hour(operator, t.Call("hour", (self.moment(),)), hours)


def compare_clock(operator: Any, clock: t.Value, hours: Hours, has_seconds: bool = True) -> t.Condition:
    """For a time, or a text such as 14:30:00."""

    def spell(time: timedelta) -> t.String:
        minutes, seconds = divmod(int(time.total_seconds()), 60)
        text = f"{minutes // 60:02}:{minutes % 60:02}"
        return t.String(f"{text}:{seconds:02}" if has_seconds else text)

    if hours.is_point and operator not in ("=", "!="):
        return t.Compare(operator, clock, spell(hours.start))
    return _bounds(operator, clock, spell(hours.start), spell(hours.end))


def compare_hour(operator: Any, hour: t.Value, hours: Hours) -> t.Condition:
    """For a number from 0 to 23. The hour 14 is after 14:00."""
    if hours.is_point:
        return t.Compare(">=" if operator == ">" else operator, hour, number(hours.start // _HOUR))
    return _bounds(operator, hour, number(hours.start // _HOUR), number(hours.end // _HOUR))


def _bounds(operator: str, value: t.Value, start: t.Value, end: t.Value) -> t.Condition:
    """For a stretch from `start` up to, and without, `end`."""
    if operator == "=":
        return both(t.Compare(">=", value, start), t.Compare("<", value, end))
    if operator == "!=":
        return either(t.Compare("<", value, start), t.Compare(">=", value, end))
    return t.Compare(">=" if operator[0] == ">" else "<", value, end if operator in (">", "<=") else start)


def _spell_moment(day: datetime) -> t.Value:
    return t.String(day.isoformat(" "))


def _is_open_end(cell: Any) -> bool:
    return bool(re.match(r"[2-9]\d{3}|infinity", str(cell)))
