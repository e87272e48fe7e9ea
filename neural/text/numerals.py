"""Numbers as people write them: "1,200", "2.5k", "twenty five", "a dozen", "3rd"."""

from __future__ import annotations

import re
from decimal import Decimal

from neural.text.units import UNITS

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_CARDINALS = {word: n for n, word in enumerate(_SMALL.split())} | {w: 10 * n for n, w in enumerate(_TENS.split(), 2)}
_ALONE = {word: str(n) for n, word in enumerate(_ORDINALS.split(), 1)}
_ALONE |= {"once": "1", "single": "1", "twice": "2", "double": "2", "thrice": "3", "half": "0.5"}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "grand": 10**3, "million": 10**6, "billion": 10**9}
_SUFFIXES = {"k": 10**3, "m": 10**6, "mm": 10**6, "mil": 10**6, "mn": 10**6, "b": 10**9, "bn": 10**9} | _SCALES
_DIGITS = re.compile(r"(\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?|\.\d+)(\s*)([a-z]*)", re.ASCII)
_ENDINGS = frozenset({"", "st", "nd", "rd", "th", "x"})

CARDINAL_WORDS = frozenset(_CARDINALS | _SCALES)
NUMBER_WORDS = frozenset(_CARDINALS | _ALONE | _SUFFIXES)


def read_number(text: str) -> str | None:
    """The unsigned number that the whole text spells, in digits. A unit that is written onto it is dropped: "5kg"."""
    text = text.lower()
    if match := _DIGITS.fullmatch(text):
        digits, gap, suffix = match[1].replace(",", ""), match[2], match[3]
        if suffix in _SUFFIXES:
            return in_digits(Decimal(digits) * _SUFFIXES[suffix])
        is_unit = suffix in UNITS and not gap and not re.fullmatch(r"\d+0s", text)  # "1990s" is no time in seconds
        return digits if suffix in _ENDINGS or is_unit else None
    return _ALONE.get(text) or _read_words(re.split(r"[\s-]+", text))


def in_digits(number: Decimal) -> str:
    """Without an exponent or trailing zeros."""
    return f"{number.normalize():f}"


def _read_words(words: list[str]) -> str | None:
    if len(words) > 1 and words[0] == "a" and words[1] in _SCALES:
        words = words[1:]
    total, group, last = 0, 0, ""
    for word in words:
        if word in _CARDINALS and (last not in _CARDINALS or _CARDINALS[last] >= 20 and _CARDINALS[word] < 10):
            group += _CARDINALS[word]
        elif word in _SCALES:
            group = (group or 1) * _SCALES[word]
            if _SCALES[word] >= 1000:
                total, group = total + group, 0
        elif word != "and" or last not in _SCALES:
            return None
        last = word
    return None if last == "and" else str(total + group)
