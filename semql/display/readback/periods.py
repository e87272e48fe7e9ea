"""Tests on dates as the periods that they mean: `d >= '2025-03-01' and d < '2025-04-01'` is `in March 2025`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from semql import tree as t
from semql.display.wording import MONTHS, WEEKDAYS

DATE_COMPARISONS = {"<": "before", "<=": "on or before", ">": "after", ">=": "on or after"}
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d[\d:.]*)?")


class When(NamedTuple):
    """A date, and the words that say when it is."""

    date: t.Value
    words: str


def is_date(value: t.Node) -> bool:
    return isinstance(value, t.String) and _ISO_DATE.fullmatch(value.value) is not None


def with_periods(conditions: Sequence[t.Condition]) -> list[t.Condition | When]:
    """The parts of an `and`, with each test of a period, or pair of bounds that makes one, as a `When`."""
    ends = {part.left: part for part in conditions if isinstance(part, t.Compare) and part.operator == "<"}
    periods: dict[t.Condition, When] = {}
    used: set[t.Condition] = set()
    for part in conditions:
        if isinstance(part, t.Compare) and part.operator == ">=" and part.left in ends:
            if words := _period(_day(part.right), _day(ends[part.left].right)):
                periods[part] = When(part.left, words)
                used.add(ends[part.left])
        elif when := _part_test(part):
            periods[part] = when
    return [periods.get(part, part) for part in conditions if part not in used]


def _day(value: t.Value) -> date | None:
    if not isinstance(value, t.String) or not re.fullmatch(r"\d{4}-\d\d-\d\d", value.value):
        return None
    try:
        return date.fromisoformat(value.value)
    except ValueError:
        return None


def _period(start: date | None, end: date | None) -> str | None:
    """`end` is the first day after the period."""
    if start is None or end is None:
        return None
    if (end - start).days == 1:
        return f"on {start}"
    if start.day != 1 or end.day != 1:
        return None
    months = 12 * (end.year - start.year) + end.month - start.month
    if months == 1:
        return f"in {MONTHS[start.month - 1]} {start.year}"
    if months == 3 and start.month % 3 == 1:
        return f"in Q{start.month // 3 + 1} {start.year}"
    return f"in {start.year}" if months == 12 and start.month == 1 else None


def _part_test(condition: t.Condition) -> When | None:
    match condition:
        case t.Compare("=", t.Call(part, (value,)), t.Number(text) | t.String(text) as literal):
            words = _number_part(part, text) if isinstance(literal, t.Number) else _text_part(part, text)
            if words and not isinstance(value, t.Word):
                return When(value, words)
    return None


def _number_part(part: str, text: str) -> str | None:
    if part == "year" and re.fullmatch(r"[12]\d{3}", text):
        return f"in {text}"
    if part == "quarter" and re.fullmatch("[1-4]", text):
        return f"in Q{text}"
    if part == "month" and re.fullmatch("[1-9]|1[0-2]", text):
        return f"in {MONTHS[int(text) - 1]}"
    if part == "weekday" and re.fullmatch("[0-6]", text):
        return f"on a {WEEKDAYS[int(text)]}"
    return None


def _text_part(part: str, text: str) -> str | None:
    if part == "year_month" and re.fullmatch(r"\d{4}-(0[1-9]|1[0-2])", text):
        return f"in {MONTHS[int(text[5:]) - 1]} {text[:4]}"
    if part == "year_quarter" and re.fullmatch(r"\d{4}-Q[1-4]", text):
        return f"in {text[5:]} {text[:4]}"
    return f"on {text}" if part == "date" and _day(t.String(text)) else None
