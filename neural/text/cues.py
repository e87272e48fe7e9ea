"""The small words that decide a condition: "at least", "or later", "since", "not"."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from neural.text.words import Span

Operator = Literal["=", "!=", "<", ">", "<=", ">="]
Scale = Literal["amount", "age", "time"]

NEGATED: dict[str, Operator] = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
MIRRORED: dict[str, Operator] = {"=": "=", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}

_NEGATIONS = frozenset(
    """not no never without except excluding exclude excludes neither nor none non cannot dont doesnt didnt havent
    hasnt isnt arent wasnt werent""".split()  # noqa: SIM905
)
_MORE = "more, greater, higher, larger, bigger, longer, heavier, taller"
_LESS = "less, fewer, lower, smaller, shorter, lighter, cheaper"


def _each(pattern: str, words: str) -> str:
    return ", ".join(pattern.format(word) for word in words.split(", "))


_BEFORE: list[tuple[Operator, Scale, str]] = [
    (">", "amount", f"{_each('{} than', _MORE)}, over, above, exceeding, exceeds, exceed, exceeded, in excess of"),
    ("<", "amount", f"{_each('{} than', _LESS)}, under, below"),
    (">=", "amount", f"at least, {_each('{0} than or equal to, equal to or {0} than', _MORE)}, at or above"),
    ("<=", "amount", f"at most, up to, {_each('{0} than or equal to, equal to or {0} than', _LESS)}, at or below"),
    ("=", "amount", "exactly"),
    ("!=", "amount", "is not, not equal to, other than"),
    (">", "age", "older than"),
    ("<", "age", "younger than, newer than"),
    (">", "time", "after, later than"),
    ("<", "time", "before, prior to, earlier than"),
    (">=", "time", "since, starting from, on or after, in or after, at or after"),
    ("<=", "time", "through, thru, up through, up to and including, on or before, in or before, at or before"),
    ("=", "time", "in, on, during, within"),
]
_AFTER: list[tuple[Operator, Scale, str]] = [
    (">=", "amount", _each("or {0}, and {0}", f"{_MORE}, above, over, up")),
    ("<=", "amount", _each("or {0}, and {0}", f"{_LESS}, below, under")),
    (">=", "age", "or older, and older"),
    ("<=", "age", "or younger, and younger"),
    (">=", "time", "or later, and later, or after, onwards, onward"),
    ("<=", "time", "or earlier, and earlier, or before"),
]
_CUES_BEFORE, _CUES_AFTER = (
    {tuple(cue.split()): (operator, scale) for operator, scale, cues in table for cue in cues.split(", ")}
    for table in (_BEFORE, _AFTER)
)
_LONGEST_CUE = 5  # words


class Comparison(NamedTuple):
    """An `age` grows as its date gets earlier. `span` holds the cue's words."""

    operator: Operator
    scale: Scale
    span: Span


def comparison_of(words: Sequence[str], value: Span) -> Comparison | None:
    """What the lower-case words around a value say of it."""
    before = _before(words, value.first)
    if before and before.operator != "=":
        return before
    return _after(words, value.last) or before


def _before(words: Sequence[str], end: int) -> Comparison | None:
    while end and (words[end - 1] in ("the", "age", "aged") or words[end - 2 : end] == ["age", "of"]):
        end -= 1
    for first in range(max(0, end - _LONGEST_CUE), end):
        if cue := _CUES_BEFORE.get(tuple(words[first:end])):
            operator, scale = cue
            if first and words[first - 1] in ("no", "not"):
                return Comparison(NEGATED[operator], scale, Span(first - 1, end - 1))
            return Comparison(operator, scale, Span(first, end - 1))
    return None


def _after(words: Sequence[str], last: int) -> Comparison | None:
    """The cue may follow a noun or two: "3 orders or more". In "under 5 or over 10", it belongs to the next value."""
    for first in range(last + 1, min(last + 4, len(words))):
        for end in (first + 1, first + 2):
            following = words[end] if end < len(words) else ""
            cue = _CUES_AFTER.get(tuple(words[first:end]))
            if cue and following not in ("than", "the", "$", "-") and not following[:1].isdigit():
                return Comparison(*cue, Span(first, min(end, len(words)) - 1))
        if not words[first].isalpha():
            break
    return None


def find_negations(words: Sequence[str]) -> list[Span]:
    """Among lower-case words, where "haven't" is three."""
    found = []
    for place, word in enumerate(words):
        following = words[place + 1 : place + 3]
        if word.endswith("n") and following in (["'", "t"], ["’", "t"]):
            found.append(Span(place, place + 2))
        elif [word, *following[:1]] in (["other", "than"], ["apart", "from"]):
            found.append(Span(place, place + 1))
        elif word in _NEGATIONS and [word, *following[:1]] != ["no", "-"]:  # "no-shows"
            found.append(Span(place, place))
    return found
