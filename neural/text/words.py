"""A question as words, and the forms in which words are compared."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

STOP_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a an the of in on at to for by with from and or is are was were be been do does did has have had what which
        who whom whose how that this these those there their its it me us we our my i you all each every as s than""",
    )
)
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_IRREGULAR = {"people": "person", "children": "child", "men": "man", "women": "woman", "staff": "staff"}


class Word(NamedTuple):
    text: str
    start: int
    end: int


class Span(NamedTuple):
    """The words from `first` to `last`, both included."""

    first: int
    last: int

    def overlaps(self, other: Span) -> bool:
        return self.first <= other.last and other.first <= self.last


def split(question: str) -> list[Word]:
    """Runs of letters and digits, and each mark of punctuation."""
    return [Word(m[0], m.start(), m.end()) for m in re.finditer(r"(?:[^\W_]|[\u0300-\u036f])+|[^\s_]", question)]


def fold(text: str) -> str:
    """Without case, accents, punctuation and spaces."""
    return _NOT_ALPHANUMERIC.sub("", unicodedata.normalize("NFKD", text.casefold()))


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    """One form for a word's singular and plural. It need not be a word: `cities` and `city` are both `citi`."""
    word = fold(word) or word
    word = _IRREGULAR.get(word, word)
    if len(word) > 2 and word[-1] == "s" and word[-2:] not in ("ss", "us", "is"):
        word = word[:-1]
    if len(word) > 3 and word[-1] in "ey":
        return word[:-1] + "i" * (word[-1] == "y")
    return word
