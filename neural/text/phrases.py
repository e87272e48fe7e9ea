"""The stretches of a question that state a value: periods, times of day, amounts and quoted texts."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple

from neural.text.clock import CLOCK_WORDS, read_hours
from neural.text.numerals import CARDINAL_WORDS, NUMBER_WORDS
from neural.text.periods import PERIOD_WORDS, read_periods, read_range
from neural.text.quantities import read_quantities
from neural.text.units import UNITS
from neural.text.words import Span, Word, text_of

Kind = Literal["quoted", "period", "clock", "quantity", "number"]

LONGEST_PHRASE = 16  # words and marks
_ANY_DAY = date(2024, 7, 15)  # whether words are a period does not depend on the day
_MARKS = frozenset("-–/.,:'’")
_VOCABULARY = PERIOD_WORDS | CLOCK_WORDS | NUMBER_WORDS | UNITS.keys() | _MARKS | {"minus", "negative", "per", "p"}
_NEVER_AT_AN_END = _MARKS | {"the", "of", "in", "on", "at", "and", "to", "from", "per"}
_QUOTED = re.compile(r"""(?<!\w)(?:"[^"]+"|“[^”]+”|['‘](?:[^'’]|(?<=\w)['’](?=\w))+['’]|`[^`]+`)(?!\w)""")
_BEFORE_A_MONTH = frozenset("in of for during since from to until till through before after by and or vs".split())  # noqa: SIM905

_BEFORE_AN_AMOUNT = frozenset({"than", "over", "under", "within", "least", "most", "for", "above", "below"})


class Phrase(NamedTuple):
    """A `quantity` has a unit, and a `number` none. Both include their sign. A `quoted` one lacks its quotes."""

    span: Span
    kind: Kind
    text: str


def find_phrases(question: str, words: Sequence[Word]) -> list[Phrase]:
    """From left to right, each as long as it can be. A bare year is a `period`, though it may be meant as a number."""
    quoted = {phrase.span.first: phrase for phrase in _quoted(question, words)}
    phrases: list[Phrase] = []
    place = 0
    while place < len(words):
        follows = phrases[-1] if phrases and phrases[-1].span.last == place - 2 else None
        near_end = ""
        if follows and follows.kind == "period" and words[place - 1].text.lower() in ("and", "or"):
            near_end = follows.text
        phrase = quoted.get(place) or _longest_at(question, words, place, near_end)
        if phrase:
            phrases.append(phrase)
            place = phrase.span.last
        place += 1
    return phrases


def _quoted(question: str, words: Sequence[Word]) -> list[Phrase]:
    phrases = []
    for match in _QUOTED.finditer(question):
        places = [i for i, word in enumerate(words) if match.start() <= word.start and word.end <= match.end()]
        inside = places[1:-1] or places  # "_" is no word
        phrases.append(Phrase(Span(inside[0], inside[-1]), "quoted", match[0][1:-1]))
    return phrases


def _longest_at(question: str, words: Sequence[Word], first: int, near_end: str) -> Phrase | None:
    """`near_end` is the period before an "and", which may lend its month: "March 1 and 20, 2026"."""
    if words[first].text.lower() in _NEVER_AT_AN_END and not _opens_a_number(words, first):
        return None
    end = first
    while end < min(len(words), first + LONGEST_PHRASE) and _may_be_part(words[end].text.lower()):
        end += 1
    for last in reversed(range(first, end)):
        if words[last].text.lower() not in _NEVER_AT_AN_END:
            span = Span(first, last)
            text = text_of(question, words, span)
            if re.search(r"\d", near_end) and read_range(near_end, text, _ANY_DAY):
                return Phrase(span, "period", text)
            if text.lower() == "may" and words[last + 1 :] and words[last + 1].text in ("be", "have", "not", "need"):
                return None
            if kind := _kind(text, words[first - 1].text.lower() if first else ""):
                return Phrase(span, kind, text)
    return None


def _may_be_part(word: str) -> bool:
    return word in _VOCABULARY or word[0].isdigit() or bool(re.fullmatch(r"[qhw]\d\d?", word))


def _opens_a_number(words: Sequence[Word], place: int) -> bool:
    """A minus sign or a decimal point, and not the hyphen in "10-20" or "B-52"."""
    if words[place].text not in "-–." or place + 1 == len(words):
        return False
    touches_previous = place > 0 and words[place - 1].end == words[place].start and words[place - 1].text.isalnum()
    return not touches_previous and words[place].end == words[place + 1].start


def _kind(text: str, previous: str) -> Kind | None:
    lowered = text.lower()
    if lowered in ("may", "march", "mar") and previous not in _BEFORE_A_MONTH and not (previous and text.istitle()):
        return None
    if re.fullmatch(r"an? \w+", lowered) and lowered.split()[1] in UNITS and previous not in _BEFORE_AN_AMOUNT:
        return None  # "orders a day"
    if read_periods(text, _ANY_DAY) and previous not in ("top", "bottom"):
        return "period"
    if read_hours(text):
        return "clock"
    quantities = read_quantities(text)
    is_counted = any(c.isdigit() for c in text) or CARDINAL_WORDS.intersection(re.split(r"\W+", lowered))
    if quantities and quantities[0].unit:  # but not "first year" or "single day"
        return "quantity" if is_counted or re.match("(an?|half|couple) ", lowered) else None
    return "number" if quantities and is_counted else None
