"""Numbers as people write them: "1,200", "2.5k", "$50", "twenty five", "3rd"."""

from __future__ import annotations

import re
from decimal import Decimal

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_WORDS = {word: n for n, word in enumerate(_SMALL.split())} | {w: 10 * n for n, w in enumerate(_TENS.split(), 2)}
_ALONE = {word: str(n) for n, word in enumerate(_ORDINALS.split(), 1)}
_ALONE |= {"once": "1", "single": "1", "twice": "2", "double": "2", "thrice": "3", "half": "0.5"}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "grand": 10**3, "million": 10**6, "billion": 10**9}
_SUFFIXES = {"k": 10**3, "m": 10**6, "mm": 10**6, "mil": 10**6, "b": 10**9, "bn": 10**9} | _SCALES
_DIGITS = re.compile(r"(\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?|\.\d+)\s*([a-z]*)", re.ASCII)
_UNITS = frozenset({"", "st", "nd", "rd", "th", "kg", "km", "cm", "g", "lb", "lbs", "h", "ms", "gb", "mb", "x"})


def read_number(text: str) -> str | None:
    """The unsigned number that the whole text spells, in digits."""
    text = text.lower()
    if match := _DIGITS.fullmatch(text):
        digits, suffix = match[1].replace(",", ""), match[2]
        if suffix in _SUFFIXES:
            return f"{(Decimal(digits) * _SUFFIXES[suffix]).normalize():f}"
        return digits if suffix in _UNITS else None
    return _ALONE.get(text) or _read_words(re.split(r"[\s-]+", text))


def _read_words(words: list[str]) -> str | None:
    total, group, last = 0, 0, ""
    for word in words:
        if word in _WORDS and (last not in _WORDS or _WORDS[last] >= 20 and _WORDS[word] < 10):
            group += _WORDS[word]
        elif word in _SCALES:
            group = (group or 1) * _SCALES[word]
            if _SCALES[word] >= 1000:
                total, group = total + group, 0
        elif word != "and" or last not in _SCALES:
            return None
        last = word
    return None if last == "and" else str(total + group)
