"""A question as grounding reads it: its words, what they name, and the values that they state."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cached_property

from neural.linking import Match, Mention
from neural.linking.catalog import Catalog
from neural.linking.definitions import Defined
from neural.text.calendar import MONTHS
from neural.text.clock import read_hours
from neural.text.cues import Comparison, comparison_of, find_negations
from neural.text.numerals import read_number
from neural.text.phrases import Phrase, find_phrases
from neural.text.quantities import read_quantities
from neural.text.words import Span, Word, split, text_of
from semql import tree as t

_STRENGTH = {Match.SIMILAR: 1, Match.PARTIAL: 2, Match.EXACT: 3}


@dataclass(frozen=True)
class Wording:
    """Only the first `asked` words were typed now. In a follow-up, the others spell the earlier query."""

    text: str
    words: Sequence[Word]
    asked: int
    mentions: Sequence[Mention]
    catalog: Catalog
    defined: Sequence[Defined]
    today: date  # or a datetime
    earlier: t.Query | None = None  # the label that a follow-up builds on
    _found: dict[str, list[Span]] = field(default_factory=dict, repr=False, compare=False)

    @cached_property
    def lowered(self) -> list[str]:
        return [word.text.lower() for word in self.words]

    @cached_property
    def phrases(self) -> list[Phrase]:
        return find_phrases(self.text, self.words)

    @cached_property
    def asked_phrases(self) -> list[Phrase]:
        return [phrase for phrase in self.phrases if phrase.span.last < self.asked]

    @cached_property
    def negations(self) -> list[Span]:
        """Without those of a comparison, as in "no more than 5"."""
        cues = [cue.span for cue in map(self.comparison, self.asked_phrases) if cue]
        return [span for span in find_negations(self.lowered[: self.asked]) if not any(map(span.overlaps, cues))]

    @cached_property
    def names(self) -> dict[int, int]:
        """Each word that names any table or column, with how well it does."""
        return self.naming(range(len(self.catalog.items)))

    @cached_property
    def _spaced(self) -> str:
        return " ".join(self.lowered[: self.asked])

    def text_of(self, span: Span) -> str:
        return text_of(self.text, self.words, span)

    def word_at(self, place: int) -> str:
        return self.lowered[place] if 0 <= place < len(self.words) else ""

    def find(self, pattern: str) -> list[Span]:
        """Where a pattern matches whole words, among those asked. They are in lower case, with a space between."""
        if pattern not in self._found:
            text = self._spaced
            matches = re.finditer(rf"(?<!\S)(?:{pattern})(?!\S)", text)
            self._found[pattern] = [Span(text.count(" ", 0, m.start()), text.count(" ", 0, m.end())) for m in matches]
        return self._found[pattern]

    def comparison(self, phrase: Phrase) -> Comparison | None:
        if phrase.span.last >= self.asked:
            return None
        first, last = phrase.span
        span = Span(first - 1, last + 1) if phrase.kind == "quoted" else phrase.span
        return comparison_of(self.lowered[: self.asked], span)

    def is_negated_before(self, place: int) -> bool:
        return any(span.last < place for span in self.negations)

    def naming(self, items: Container[int]) -> dict[int, int]:
        """Each word that names one of the items, with how well it does."""
        found: dict[int, int] = {}
        for mention in self.mentions:
            if mention.item in items and mention.match in _STRENGTH:
                for place in mention.span.places:
                    found[place] = max(found.get(place, 0), _STRENGTH[mention.match])
        return found

    def naming_nodes(self, nodes: Iterable[t.Node]) -> dict[int, int]:
        return self.naming(self.catalog.named_by(nodes))

    def sources(self, literal: t.String | t.Number) -> list[Span]:
        """The places from which a literal can have been copied."""
        if isinstance(literal, t.Number):
            return [span for span, number in self._numbers if number == Decimal(literal.text)]
        wanted = [word.text.lower() for word in split(literal.value.strip("%"))]
        starts = (place for place, word in enumerate(self.lowered) if wanted and word == wanted[0])
        spans = [Span(at, at + len(wanted) - 1) for at in starts if self.lowered[at : at + len(wanted)] == wanted]
        age = re.fullmatch(r"([0-9]+) \w+ ago", literal.value)  # as in a label for "under 18"
        return self.sources(t.Number(age[1])) if age and not spans else spans

    def sources_in(self, tree: t.Node) -> list[Span]:
        return [span for node in tree.walk() if isinstance(node, t.String | t.Number) for span in self.sources(node)]

    def says_anew(self, tree: t.Node) -> bool:
        """Whether one of its literals was typed now, and not only in the earlier query."""
        return any(span.last < self.asked for span in self.sources_in(tree))

    @cached_property
    def _numbers(self) -> list[tuple[Span, Decimal]]:
        """Whole amounts first, and then numbers inside other things, such as the year of a date."""
        return [*self._amounts(), *self._other_numbers()]

    def _amounts(self) -> Iterator[tuple[Span, Decimal]]:
        return ((phrase.span, amount) for phrase in self.phrases for amount in numbers_for(phrase))

    def _other_numbers(self) -> Iterator[tuple[Span, Decimal]]:
        for place, word in enumerate(self.words):
            is_padding = re.fullmatch("00+", word.text)  # of "5,000" or "14:00"
            if not is_padding and (number := read_number(word.text)):
                yield Span(place, place), Decimal(number)


def numbers_for(phrase: Phrase) -> list[Decimal]:
    """The unsigned numbers that a query may write for a phrase: 0.2 for "20%", 11 for "November", 19 for "7pm"."""
    numbers = [abs(quantity.amount) for quantity in read_quantities(phrase.text)]
    if phrase.text.endswith("%"):
        numbers += [number / 100 for number in numbers]
    if month := MONTHS.get(phrase.text.lower()):
        numbers.append(Decimal(month))
    if phrase.kind == "clock" and (hours := read_hours(phrase.text)) and not hours.start.seconds % 3600:
        numbers.append(Decimal(hours.start.seconds // 3600))
    return list(dict.fromkeys(numbers))
