"""What a follow-up takes from the earlier query, where its words leave no doubt.

"and the month before?"   after   d = 'June 2026'        is read as   "and May 2026?"
"just the pool"           after   city = 'Berlin'        keeps        city = 'Berlin'
"""

from __future__ import annotations

import re
from dataclasses import replace
from datetime import date

from neural.grounding.columns import Columns
from neural.grounding.storage import storage_of
from neural.grounding.trees import literal_text, tested
from neural.grounding.wording import Wording
from neural.text.calendar import Period, around, in_words, shift
from neural.text.periods import read_periods
from semql import tree as t

_UNIT = "(?P<unit>day|week|month|quarter|year)"
_OPENING = r"(?:(?:ok|okay|now|and|but|thanks|so|what about|how about|same for|in|for)\W+)*"
_SHIFTED = [
    (rf"the {_UNIT} (?:before|prior)(?: that)?", -1),
    (rf"(?:the )?(?:previous|prior|preceding) {_UNIT}", -1),
    (rf"the {_UNIT} after(?: that)?", 1),
    (rf"the following {_UNIT}", 1),
    (rf"(?:the )?same \w+ (?:last|the previous) {_UNIT}", -1),
    (rf"(?:(?:the )?same \w+ )?(?:a|one) {_UNIT} (?:before|earlier)", -1),
    (rf"(?:(?:the )?same \w+ )?(?:a|one) {_UNIT} later", 1),
]
_NARROWING = (
    r"^(?:(?:ok|okay|now|and|but|,) )*(?:just|only|leave out|exclude|excluding|not counting)"
    r"|only(?: [.?!])?$|of (?:those|them|these)"
)
_WIDENING = r"all|any|every|overall|instead|ignor\w+|regardless|drop|remove|forget|without"


def with_period_said(question: str, earlier: t.Query, today: date) -> str:
    """A question that is only a step in time from the earlier query's one period, with the new period in words."""
    for pattern, count in _SHIFTED:
        if found := re.fullmatch(rf"\s*{_OPENING}{pattern}\W*", question, re.IGNORECASE):
            period, unit = _only_period(earlier, today), found["unit"].lower()
            if period and period.is_whole_days:
                moved = Period(shift(period.start, unit, count), shift(period.end, unit, count))
                is_whole = not re.search(r"(?i)\b(same|a|one)\b", question.replace("same for", ""))
                return f"and {in_words(around(moved.start, unit) if is_whole else moved)}?"
    return question


def _only_period(query: t.Query, today: date) -> Period | None:
    tests = (node for node in query.walk() if isinstance(node, t.Compare | t.Between))
    dated = [(test, read_periods(literal_text(side) or "", today)) for test in tests for side in test.children()]
    match [(test, periods) for test, periods in dated if periods]:
        case [(t.Compare("="), [period])]:
            return period
    return None


def with_earlier_conditions(query: t.Query, wording: Wording, columns: Columns) -> t.Query:
    """A follow-up that narrows keeps each earlier condition, unless it tests that column against something new."""
    earlier = wording.earlier
    if not isinstance(query, t.Select) or not isinstance(earlier, t.Select):
        return query
    if not wording.find(_NARROWING) or wording.find(_WIDENING):
        return query
    parts = list(t.conjuncts(query.filter))
    has_new_date = any(phrase.kind == "period" for phrase in wording.asked_phrases)
    for old in t.conjuncts(earlier.filter):
        value = tested(old)
        stored = columns.of(value) if isinstance(value, t.ColumnRef | t.Path) else None
        if stored is None or old in parts or (has_new_date and storage_of(stored)):
            continue
        if isinstance(old, t.Compare) and (opposite := replace(old, operator="!=")) in parts:
            if not wording.says_anew(old):
                parts[parts.index(opposite)] = old
        elif stored.item not in columns.catalog.named_by(query.walk()) and not wording.says_anew(old):
            parts.append(old)
    return replace(query, filter=t.conjoin(*parts))
