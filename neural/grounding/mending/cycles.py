"""Months and days that come round again, and are no one period.

"birthdays in March"      born = 'March'      becomes    month(born) = 'March'
"on Saturdays"            weekday(d) = 5                 weekday(d) = 'Saturdays'
"by day of the week"      date(d)                        weekday(d)
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from neural.grounding.columns import Columns
from neural.grounding.findings import Findings
from neural.grounding.literals.dates import days_of_week, is_birth
from neural.grounding.storage import storage_of
from neural.grounding.trees import answering_blocks, substitute
from neural.grounding.wording import Wording
from neural.text.calendar import MONTHS
from semql import tree as t

DAY_OF_WEEK = r"days? of (?:the )?week"
HOUR_OF_DAY = r"hours? of (?:the )?day"
_EVERY_YEAR = r"(?:any|every|all|across) (?:the )?years?|regardless of (?:the )?year"
_TIME_KEYS = ("date", "day", "date_trunc", "weekday", "hour")


def with_cycles(query: t.Query, wording: Wording, columns: Columns, findings: Findings) -> t.Query:
    query = _with_said_weekday(_in_every_year(query, wording, columns, findings), wording)
    for function, pattern in (("weekday", DAY_OF_WEEK), ("hour", HOUR_OF_DAY)):
        if wording.find(pattern):
            query = _by_part(query, function, columns)
    return query


def _in_every_year(query: t.Query, wording: Wording, columns: Columns, findings: Findings) -> t.Query:
    cues, changes = wording.find(_EVERY_YEAR), {}
    for node in query.walk():
        match node:
            case t.Compare("=" | "!=", value, t.String(text)) if text.lower() in MONTHS:
                stored = columns.of(value)
                if stored and _is_dated(value, columns) and (cues or is_birth(stored)):
                    changes[node] = replace(node, left=t.Call("month", (value,)))
                    findings.used.update(place for cue in cues for place in cue.places)
    return substitute(query, changes)


def _with_said_weekday(query: t.Query, wording: Wording) -> t.Query:
    said = [word.text for word in wording.words[: wording.asked] if days_of_week(word.text)]
    tests: list[Any] = [
        node
        for node in query.walk()
        if isinstance(node, t.Compare) and node.operator in ("=", "!=") and isinstance(node.right, t.Number)
        if isinstance(node.left, t.Call) and node.left.name == "weekday"
    ]
    if len(said) != 1 or len(tests) != 1:
        return query
    return substitute(query, {tests[0]: replace(tests[0], right=t.String(said[0]))})


def _by_part(query: t.Query, function: str, columns: Columns) -> t.Query:
    """Where a grouped block shows one date, or one wrong part of it."""
    block = next(answering_blocks(query))
    days: dict[Any, Any] = {item: item for item in block.items if isinstance(item, t.ColumnRef)}
    days |= {item: item.arguments[0] for item in block.items if isinstance(item, t.Call) and item.name in _TIME_KEYS}
    days = {item: day for item, day in days.items() if _is_dated(day, columns)}
    is_grouped = any(map(columns.is_aggregated, block.children()))
    if len(days) != 1 or not is_grouped:
        return query
    item, day = days.popitem()
    items = tuple(t.Call(function, (day,)) if other == item else other for other in block.items)
    return substitute(query, {block: replace(block, items=items)})


def _is_dated(value: t.Value, columns: Columns) -> bool:
    stored = columns.of(value)
    storage = storage_of(stored) if stored else None
    return storage is not None and storage.unit in ("day", "second")
