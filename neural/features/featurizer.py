"""Turns a question and the chosen part of a schema into `Features`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from neural.features.layout import Features
from neural.features.relations import add_references, relate, with_choices
from neural.features.tags import choice_tags, context_tags, item_tags, word_tags
from neural.linking import Match, Mention, link_names
from neural.linking.catalog import Catalog, Choice
from neural.linking.question import Question

LONGEST_UNIT = 12  # tokens; a longer word or name is known by its beginning and its links
LONGEST_CHOICE = 3


class Featurizer:
    reads_cells = True  # whether the mentions of cell values are part of the input

    def __init__(self, tokenizer: Tokenizer, layout: int = 1) -> None:
        self.tokenizer = tokenizer
        self.reads_context = layout >= 2  # choices, definitions and the earlier query
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self.start, self.separator, self.unknown = (tokenizer.token_to_id(x) or 0 for x in ("[CLS]", "[SEP]", "[UNK]"))
        self.tokens = lru_cache(maxsize=65536)(self._tokens)

    def _tokens(self, text: str) -> list[int]:
        ids: list[int] = self.tokenizer.encode(text, add_special_tokens=False).ids
        return ids[:LONGEST_UNIT] or [self.unknown]

    def is_word(self, word: str) -> bool:
        """Whether the encoder knows the word whole."""
        return len(self.tokens(word)) == 1

    def link(self, question: Question, catalog: Catalog) -> list[Mention]:
        return link_names(question.words[: question.asked], catalog)

    def item_tokens(self, catalog: Catalog, item: int) -> list[int]:
        tokens = self.tokens(" ".join(catalog.words[item]))
        return [self.separator, *tokens] if catalog.is_table[item] else tokens

    def _choice_tokens(self, choice: Choice) -> list[int]:
        return self.tokens(choice.text.replace("_", " "))[:LONGEST_CHOICE]

    def choices(self, catalog: Catalog, items: Iterable[int], budget: int) -> list[Choice]:
        """All choices of one item after another, until their tokens pass the budget."""
        shown: list[Choice] = []
        for item in items if self.reads_context else ():
            if budget > 0:
                shown += catalog.choices[item]
                budget -= sum(len(self._choice_tokens(choice)) for choice in catalog.choices[item])
        return shown

    def __call__(
        self,
        question: Question,
        catalog: Catalog,
        mentions: Sequence[Mention],
        items: Sequence[int],
        choices: Sequence[Choice] = (),
    ) -> Features:
        """`items` lists each chosen table, followed by its chosen columns."""
        words = question.words
        chosen = np.array(items, dtype=np.int64)
        unit_of = {item: len(words) + i for i, item in enumerate(items)}
        links = np.zeros((len(Match) + 1, len(words), len(items)), dtype=bool)
        links[0] = True
        for span, item, match, _ in mentions:
            if item in unit_of:
                links[match, span.first : span.last + 1, unit_of[item] - len(words)] = True
        tags = np.concatenate([word_tags(words, links), item_tags(catalog, chosen, links)])
        relations = relate(catalog, chosen, len(Match) - links[::-1].argmax(0))
        owners = [*range(len(words)), *(unit_of[table] for table in catalog.table_of[chosen].tolist())]
        if self.reads_context:
            says = _says(len(words), mentions, choices)
            columns = [unit_of[choice.item] for choice in choices]
            tags = np.concatenate([tags, context_tags(question, catalog, chosen)], 1)
            tags = np.concatenate([tags, choice_tags(np.any(says, axis=0).reshape(-1))])
            add_references(relations, question, unit_of)
            relations = with_choices(relations, np.array(columns, dtype=np.int64), says)
            owners += columns
        tokens, units = np.array(self._sequence(question, catalog, unit_of, choices), dtype=np.int64).T.copy()
        return Features(tokens, units, tags, relations, np.array(owners, dtype=np.int64))

    def _sequence(
        self, question: Question, catalog: Catalog, unit_of: dict[int, int], choices: Sequence[Choice]
    ) -> list[tuple[int, int]]:
        """Each token with its unit. A column's choices stand right after it."""
        after: dict[int, list[tuple[int, int]]] = {}
        for unit, choice in enumerate(choices, len(question.words) + len(unit_of)):
            after.setdefault(choice.item, []).extend((token, unit) for token in self._choice_tokens(choice))
        sequence = [(self.start, 0)]
        sequence += [(token, unit) for unit, word in enumerate(question.words) for token in self.tokens(word.text)]
        for item, unit in unit_of.items():
            sequence += [(token, unit) for token in self.item_tokens(catalog, item)]
            sequence += after.get(item, ())
        return sequence


def _says(words: int, mentions: Sequence[Mention], choices: Sequence[Choice]) -> NDArray[np.bool_]:
    """Whether each word is part of a mention of each choice."""
    says = np.zeros((words, len(choices)), dtype=bool)
    place = {(choice.item, choice.stored): i for i, choice in enumerate(choices)}
    for span, item, _, stored in mentions:
        if stored is not None and (item, stored) in place:
            says[span.first : span.last + 1, place[item, stored]] = True
    return says
