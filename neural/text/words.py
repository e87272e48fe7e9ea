"""A question as words."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

# Words that say how to answer, whatever the database is about.
GENERAL_WORDS = frozenset(
    """number count total average avg sum amount value values name names list different distinct unique details data
    information info everything rows records entries times time top highest lowest maximum minimum max min most least
    first last ones one overall year years month months week weeks day days quarter hour ids id percentage share someone
    anyone else moment people person thing things money kind kinds type types pairs his her per ever largest smallest
    biggest earliest latest oldest newest youngest best worst running cumulative median single breakdown
    standard deviation percentile since vs versus beside alongside between over still actually really altogether
    get got make made take took come came go went she he called""".split()  # noqa: SIM905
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
