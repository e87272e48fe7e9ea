"""A question as words, and the forms in which words are compared."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

STOP_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a an the of in on at to for by with from and or is are was were be been do does did has have had what which
        who whom whose how that this these those there their its it me us we our my i you all each every as s than""",
    )
)
_SYMBOLS = {
    **dict.fromkeys(["<=", "=<", "≤"], "at most"),
    **dict.fromkeys([">=", "=>", "≥"], "at least"),
    **dict.fromkeys(["!=", "<>", "≠"], "is not"),
    **dict.fromkeys(["==", "="], "is"),
    "<": "less than",
    ">": "more than",
    "+": "or more",
    "−": "-",
}
_WORD = re.compile(
    r"""(?P<symbol> <= | =< | >= | => | != | <> | == | [≤≥≠=<>−]
                  | (?:(?<=\d)|(?<=\d[k%])) \+ (?!\s*[\d+]) )  # "10+ orders", and not "2+2" or "A+"
      | (?:[^\W_]|[\u0300-\u036f])+
      | [^\s_]""",
    re.VERBOSE,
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

    @property
    def places(self) -> range:
        return range(self.first, self.last + 1)


def split(question: str) -> list[Word]:
    """Runs of letters and digits, and each mark of punctuation.

    A symbol that compares becomes the words that say it, each at the symbol's place: `<=` is "at" and "most".
    """
    words = []
    for match in _WORD.finditer(question):
        spelled = _SYMBOLS[match[0]] if match["symbol"] else match[0]
        words += [Word(text, match.start(), match.end()) for text in spelled.split(" ")]
    return words


def text_of(question: str, words: Sequence[Word], span: Span) -> str:
    return question[words[span.first].start : words[span.last].end]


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
