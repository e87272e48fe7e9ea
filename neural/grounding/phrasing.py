"""What a phrase means beside its neighbours: the two ends of a range, and a length of time as an age."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import NamedTuple

from neural.grounding.wording import Wording
from neural.text.calendar import DAY
from neural.text.periods import read_periods, read_range
from neural.text.phrases import Phrase
from neural.text.quantities import read_quantities

_THE_LAST = "(?:in|over|within|during) the last (?:day|week|month|year)(?! of)"  # up to now, unlike "last week"
_RANGE_JOINTS = ("to", "through", "thru", "until", "till", "-", "–")
_ROLLING = re.compile(
    r"(last|past|previous|prior|trailing|rolling|next|coming|upcoming) .*(\d|s$)|past ", re.IGNORECASE
)


class Neighbours(NamedTuple):
    """Two values with one word between them. They are a range in "between 5 and 9", and a list in "5 and 9"."""

    first: Phrase
    second: Phrase
    is_range: bool
    is_negated: bool


def neighbours_of(phrase: Phrase, wording: Wording) -> Neighbours | None:
    for first, second in pairwise(wording.asked_phrases):
        between = [wording.lowered[place] for place in range(first.span.last + 1, second.span.first)]
        joint = " ".join(word for word in between if word != "the")
        if phrase in (first, second) and joint in ("and", "or", ",", "vs", "versus", *_RANGE_JOINTS):
            before = wording.lowered[max(0, first.span.first - 5) : first.span.first]
            is_range = joint in _RANGE_JOINTS or (joint == "and" and bool({"between", "range", "outside"} & {*before}))
            return Neighbours(first, second, is_range, is_range and bool({"not", "outside", "t"} & {*before[-3:]}))
    return None


def in_full(phrase: Phrase, wording: Wording) -> str:
    """With what it leaves to its neighbour: the year of "May and June 2020", the unit of "5 to 10 minutes"."""
    if (
        phrase.span.last in (span.last for span in wording.find(_THE_LAST))
        and phrase.span.last - phrase.span.first == 1
    ):
        return f"past {wording.lowered[phrase.span.last]}"
    pair = neighbours_of(phrase, wording)
    if pair is None:
        return phrase.text
    first, second = pair.first.text, pair.second.text
    if "period" in (pair.first.kind, pair.second.kind):
        ends = read_range(first, second, wording.today)
        period = ends[phrase == pair.second] if ends else None
        if period is None or period in read_periods(phrase.text, wording.today):
            return phrase.text
        is_day = period.end - period.start == DAY
        return f"{period.start:%Y-%m-%d}" if is_day else f"{phrase.text} {period.start.year}"
    if not re.fullmatch(r"-?[\d.,]+", phrase.text):
        return phrase.text
    if phrase == pair.second:
        return re.sub(r"[^$€£¥]", "", first[:1]) + second
    longer = first + re.sub(r"^\D*[\d.,]+", "", second)
    low, high = read_quantities(longer), read_quantities(second)
    return longer if low and high and low[0].amount < high[0].amount else first


def is_rolling(text: str) -> bool:
    """Whether a period is counted from now, as "last 30 days" is and "last month" is not."""
    return bool(_ROLLING.match(text))


def looks_ahead(wording: Wording) -> bool:
    is_past = wording.find(r"ago|older|old|overdue|past|last|was|were|been|\w+ed (?:with)?in")
    return not is_past and bool(
        wording.find(r"due|expir\w+|upcoming|will|renew\w*|(?:end|start)(?:s|ing)?(?= in| within)|left")
    )


def speaks_of_age(wording: Wording) -> bool:
    return bool(wording.find(r"older|younger|newer|old|aged?|ages|ago|overdue|past due|since"))
