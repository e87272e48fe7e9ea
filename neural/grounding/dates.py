"""Periods as visible ranges, in the form in which a column stores its dates."""

from __future__ import annotations

import re
from collections.abc import Callable
from datetime import date, timedelta
from functools import reduce
from typing import Any, NamedTuple

from neural.grounding.cells import Held
from neural.text.periods import Period
from semql import tree as t
from semql.schema import NUMERIC, TEMPORAL, name_words

_TIME_WORDS = frozenset({"date", "time", "timestamp", "ts", "at", "dt", "datetime", "created", "updated", "epoch"})
_ISO = r"[12]\d{3}-[01]\d-[0-3]\d"


class Storage(NamedTuple):
    """`compared` sorts as time does, and `spell` writes a day to compare with it. `moment` suits date functions."""

    unit: str  # year, month, day, or second
    compared: t.Value
    moment: t.Value | None
    spell: Callable[[date], t.Value] = lambda day: t.String(day.isoformat())


def storage_of(value: t.Value, held: Held) -> Storage | None:
    kind, words = held.column.kind, name_words(held.column.name)
    is_timely = kind in TEMPORAL or bool(_TIME_WORDS.intersection(words))

    def spelled(form: str) -> Callable[[date], t.Value]:
        return lambda day: (t.Number if kind in NUMERIC else t.String)(f"{day:{form}}")

    if held.all_match(_ISO + r"([ T].*)?"):
        return Storage("day" if held.all_match(_ISO) and kind != "datetime" else "second", value, value)
    if held.all_match(r"[12]\d{3}(\.0)?") or (not held.samples and kind not in TEMPORAL and "year" in words):
        return Storage("year", value, None, spelled("%Y"))
    if held.all_match(r"[12]\d{3}-[01]\d"):
        return Storage("month", value, t.Arithmetic("||", value, t.String("-01")), spelled("%Y-%m"))
    if held.all_match(r"[12]\d{3}/[01]\d/[0-3]\d( .*)?"):
        return Storage("second", value, t.Call("replace", (value, t.String("/"), t.String("-"))), spelled("%Y/%m/%d"))
    if is_timely and held.all_match(r"(19|20)\d\d[01]\d[0-3]\d"):
        return Storage("day", value, _rearranged(value, (1, 4), (5, 2), (7, 2)), spelled("%Y%m%d"))
    if is_timely and (held.all_match(r"\d{9,10}(\.\d+)?") or held.all_match(r"\d{12,13}")):
        seconds = t.Call("div", (value, t.Number("1000"))) if held.all_match(r"\d{12,13}") else value
        moment = t.Call("from_epoch", (seconds,))
        return Storage("second", moment, moment)
    if held.all_match(r"[0-3]\d[-/.][0-3]\d[-/.][12]\d{3}( .*)?"):
        texts = [str(cell).strip() for cell in held.samples]
        day_first = any(text[:2] > "12" for text in texts)
        if day_first != any(text[3:5] > "12" for text in texts):
            day = _rearranged(value, (7, 4), *((4, 2), (1, 2))[:: 1 if day_first else -1])
            return Storage("day", day, day)
    if not held.samples and (kind in TEMPORAL or (is_timely and kind in ("text", "other"))):
        return Storage("day" if kind == "date" else "second", value, value)
    return None


def _rearranged(value: t.Value, *places: tuple[int, int]) -> t.Value:
    year, month, day = (t.Call("substr", (value, t.Number(str(at)), t.Number(str(size)))) for at, size in places)
    parts: list[t.Value] = [year, t.String("-"), month, t.String("-"), day]
    return reduce(lambda left, right: t.Arithmetic("||", left, right), parts)


def within(storage: Storage, operator: str, period: Period) -> t.Condition | None:
    """The condition that a stored date is in, before or after the period. None if it is stored too coarsely to say."""
    start, end = period.start.date(), period.end.date()
    if not period.is_whole_days:
        return None
    if storage.unit in ("year", "month") and any(
        d.day > 1 or (storage.unit == "year" and d.month > 1) for d in (start, end)
    ):
        return None

    def compare(symbol: Any, day: date) -> t.Compare:
        return t.Compare(symbol, storage.compared, storage.spell(day))

    last = end - timedelta(days=1)
    if storage.unit != "second" and storage.spell(start) == storage.spell(last):
        return compare(operator, start)
    if operator in ("=", "!="):
        ends = (
            (compare(">=", start), compare("<", end)) if operator == "=" else (compare("<", start), compare(">=", end))
        )
        return t.Junction("and" if operator == "=" else "or", ends)
    return compare(">=" if operator[0] == ">" else "<", end if operator in (">", "<=") else start)


def with_year(low: str, high: str) -> str:
    """ "March" in "between March and June 2020" is in 2020 too."""
    year = re.search(r"\b[12]\d{3}\b", high)
    return f"{low} {year[0]}" if year and not re.search(r"\d{4}|year|ago|last|this", low) else low
