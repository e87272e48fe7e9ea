"""The change of a measure from one period to another, which is too long a formula for the network to write reliably.

"% change from 2024 to 2025"    sum(x) filter d = '2024 to 2025'
becomes                         100 * (sum(x filter d = '2025') - sum(x filter d = '2024')) / sum(x filter d = '2024')
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from neural.grounding.columns import Columns
from neural.grounding.findings import Findings
from neural.grounding.mending.operations import CALENDAR_UNITS, bucket_pattern
from neural.grounding.phrasing import in_full
from neural.grounding.storage import date_columns, storage_of
from neural.grounding.trees import number
from neural.grounding.wording import Wording
from neural.text.calendar import Period, in_words
from neural.text.periods import read_ends, read_periods
from semql import tree as t

_PERCENT = r"percent(?:age)?|pct|%"
_CHANGE = r"change|changed|grow|grown|grew|growth|increase|increased|rise|(?:go|went|gone) up"
_HOW_MUCH = r"growth|by how (?:much|many)|how much (?:did|has|have)|(?:change|increase) in"
_OF_A_RATE = r"(?<!growth )rates?|ratios?|shares?|margins?|points?|compound|cagr"


def with_change(query: t.Query, wording: Wording, columns: Columns, findings: Findings) -> t.Query:
    if not isinstance(query, t.Select) or not _asks_for_change(query, wording):
        return query
    periods, measure, day = _two_periods(wording), _measure(query, columns), _date(query, columns)
    if periods is None or measure is None or day is None or _has_its_own_way(query, periods, wording, columns):
        return query
    conditions = [*t.conjuncts(query.filter), *(part for test in _own_conditions(query) for part in t.conjuncts(test))]
    kept = [part for part in dict.fromkeys(conditions) if not _is_about_time(part, day, columns)]
    groups = [item for item in query.items if not _measures_in(item) and not _is_about_time(item, day, columns)]
    if any(map(columns.is_aggregated, (*kept, *groups))):
        return query
    old, new = (t.Filtered(measure, t.Compare("=", day, t.String(in_words(period)))) for period in periods)
    change: t.Value = t.Arithmetic("-", new, old)
    if wording.find(f"{_PERCENT}|growth"):
        change = t.Arithmetic("/", t.Arithmetic("*", number(100), change), old)
    findings.used.update(
        place for phrase in wording.asked_phrases if phrase.kind == "period" for place in phrase.span.places
    )
    block = replace(query, items=(*groups, change), filter=t.conjoin(*kept))
    match query.ranking:
        case t.Superlative() as best if groups:
            return replace(block, ranking=replace(best, value=change))
        case t.Order((key,)) as order if groups and _measures_in(key):
            return replace(block, ranking=replace(order, keys=(replace(key, value=change),)))
    return replace(block, ranking=None)


def _asks_for_change(block: t.Select, wording: Wording) -> bool:
    cues = wording.find(_CHANGE)
    if not cues or not wording.find(f"{_PERCENT}|{_HOW_MUCH}") or wording.find(_OF_A_RATE):
        return False
    if any(span.first in wording.naming_nodes(block.walk()) for span in cues):  # a column such as `price_change`
        return False
    return not any(wording.find(f"{bucket_pattern(unit)}|{unit} (?:- )?(?:over|on)") for unit in CALENDAR_UNITS)


def _two_periods(wording: Wording) -> tuple[Period, Period] | None:
    """The earlier one first."""
    phrases = [phrase for phrase in wording.asked_phrases if phrase.kind == "period"]
    if len(phrases) == 1:
        return read_ends(phrases[0].text, wording.today)
    found = [period for phrase in phrases for period in read_periods(in_full(phrase, wording), wording.today)]
    if len(found) != 2:
        return None
    early, late = sorted(found)
    return (early, late) if early.end <= late.start else None


def _has_its_own_way(block: t.Select, periods: tuple[Period, Period], wording: Wording, columns: Columns) -> bool:
    """A series over several periods, a subquery, or a difference where no percentage is asked for."""
    nodes = list(block.walk())
    if any(isinstance(node, t.Subquery | t.InQuery | t.Per) for node in nodes):
        return True
    if any(isinstance(node, t.Series) for node in nodes):
        return periods[0].end < periods[1].start or not wording.find(_PERCENT)
    differences = (node for node in nodes if isinstance(node, t.Arithmetic) and node.operator == "-")
    return any(map(columns.is_aggregated, differences)) and not wording.find(_PERCENT)


def _measures_in(value: t.Node) -> list[t.Node]:
    return [node for node in value.walk() if isinstance(node, t.Aggregate | t.CountRows | t.Output)]


def _measure(block: t.Select, columns: Columns) -> Any:
    measures = {node for node in _measures_in(block) if columns.is_aggregated(node)}
    return measures.pop() if len(measures) == 1 else None


def _own_conditions(block: t.Select) -> list[t.Condition]:
    return [node.condition for node in block.walk() if isinstance(node, t.Filtered)]


def _date(block: t.Select, columns: Columns) -> t.ColumnRef | t.Path | None:
    """The date that the block reads. The year of a date dimension stands for that table's day."""
    for node in block.walk():
        if isinstance(node, t.ColumnRef | t.Path) and (stored := columns.of(node)) and (storage := storage_of(stored)):
            days = date_columns(stored.table, columns)
            is_part = storage.unit not in ("day", "second") and len(days) == 1 and _is_calendar(stored.table.name)
            return replace(node, name=days[0].column.name) if is_part else node
    return None


def _is_calendar(table: str) -> bool:
    return any(word in table.lower() for word in ("date", "calendar", "day", "time"))


def _is_about_time(part: t.Node, day: t.ColumnRef | t.Path, columns: Columns) -> bool:
    dated = columns.of(day)
    assert dated is not None
    for stored in filter(None, map(columns.of, part.walk())):
        is_period = stored.table is dated.table and bool({"year", "quarter", "month"} & {*stored.words})
        if stored.item == dated.item or (is_period and _is_calendar(stored.table.name)):
            return True
    return False
