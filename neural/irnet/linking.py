"""The paper's schema linking: n-grams, longest first and never overlapping, each with a type. It reads no rows."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from tokenizers import Tokenizer

from neural.features.featurizer import Featurizer
from neural.features.layout import Features
from neural.features.tags import quoted_words
from neural.irnet.concepts import Concepts
from neural.linking import LONGEST_NAME, Match, Mention, spans
from neural.linking.catalog import Catalog, Choice
from neural.linking.question import Question
from neural.text.words import Span, Word
from semql.english import STOP_WORDS, stem


class Type(IntEnum):
    """Of a span, or of a column. A table has NONE."""

    NONE = 0
    COLUMN = 1
    TABLE = 2
    VALUE = 3
    EXACT_MATCH = 4
    PARTIAL_MATCH = 5
    VALUE_EXACT_MATCH = 6
    VALUE_PARTIAL_MATCH = 7


_COLUMN_TYPES = {Match.EXACT: Type.EXACT_MATCH, Match.PARTIAL: Type.PARTIAL_MATCH}
_COLUMN_TYPES |= {Match.VALUE: Type.VALUE_EXACT_MATCH, Match.PARTIAL_VALUE: Type.VALUE_PARTIAL_MATCH}


def quoted_spans(words: Sequence[Word]) -> list[Span]:
    edges = np.flatnonzero(np.diff([False, *quoted_words(words), False])).tolist()
    return [Span(first, end - 1) for first, end in zip(edges[::2], edges[1::2], strict=True)]


def _matches(phrase: Sequence[str], catalog: Catalog) -> dict[int, Match]:
    """The items that the phrase is the name of, or a part of the name of. Whole names win, and then columns."""
    if {phrase[0].lower(), phrase[-1].lower()} & STOP_WORDS or not all(map(str.isalnum, phrase)):
        return {}
    stems = list(map(stem, phrase))
    whole = catalog.by_name.get("".join(stems), [])
    sharing = catalog.by_word.get(stems[0], [])
    partly = [i for i in sharing if f" {' '.join(stems)} " in f" {' '.join(map(stem, catalog.words[i]))} "]
    items = whole or partly
    return dict.fromkeys(
        [i for i in items if not catalog.is_table[i]] or items, Match.EXACT if whole else Match.PARTIAL
    )


class PaperFeaturizer(Featurizer):
    """A unit's second tag is its `Type`, and a word's owner is the first word of its span."""

    reads_cells = False

    def __init__(self, tokenizer: Tokenizer, concepts: Concepts, links: bool) -> None:
        super().__init__(tokenizer)
        self.concepts, self.links = concepts, links

    def link(self, question: Question, catalog: Catalog) -> list[Mention]:
        words = question.words
        if not self.links:
            return []
        mentions, taken = [], quoted_spans(words)
        for span in taken:
            for concept in self.concepts.get(" ".join(w.text.lower() for w in words[span.first : span.last + 1]), ()):
                for item, match in _matches(concept.split() or [""], catalog).items():
                    if not catalog.is_table[item]:
                        mentions.append(
                            Mention(span, item, Match.VALUE if match is Match.EXACT else Match.PARTIAL_VALUE)
                        )
        for span in sorted(spans(words, LONGEST_NAME), key=lambda span: span.first - span.last):
            if not any(map(span.overlaps, taken)):
                found = _matches([word.text for word in words[span.first : span.last + 1]], catalog)
                mentions += [Mention(span, item, match) for item, match in found.items()]
                taken += [span] * bool(found)
        return mentions

    def __call__(
        self,
        question: Question,
        catalog: Catalog,
        mentions: Sequence[Mention],
        items: Sequence[int],
        choices: Sequence[Choice] = (),
    ) -> Features:
        words = question.words
        features = super().__call__(question, catalog, (), items)
        types, place = features.tags[:, 1], {item: len(words) + i for i, item in enumerate(items)}
        types[:] = Type.NONE
        typed = {span: Type.TABLE if catalog.is_table[item] else Type.COLUMN for span, item, _, _ in mentions}
        for (first, last), kind in (typed | dict.fromkeys(quoted_spans(words) * self.links, Type.VALUE)).items():
            types[first : last + 1], features.owners[first : last + 1] = kind, first
        for _, item, match, _ in sorted(mentions, key=lambda mention: mention.match):
            if item in place and not catalog.is_table[item]:
                types[place[item]] = _COLUMN_TYPES[match]
        return features
