"""The network's input: a question and some of a schema's items as arrays.

A *unit* is a word of the question, a table or a column. The words come first. The encoder reads the units' tokens as
one sequence, and everything after it works on units.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from neural.linking import Match, Mention, link_names
from neural.linking.catalog import Catalog
from neural.text.numerals import read_number
from neural.text.periods import MONTHS
from neural.text.words import Word

Integers = NDArray[np.int64]

LONGEST_UNIT = 12  # tokens; a longer word or name is known by its beginning and its links

# A unit has one tag from each group, and each tag has a vector.
_KINDS = {"text": 0, "integer": 1, "real": 2, "number": 2, "boolean": 3, "date": 4, "datetime": 4, "time": 5}
_WORD, TABLE_TAG, _COLUMN = 0, 8, 9  # a word's shape; a table; a column's kind
_ROLE = 16  # a word inside quotes; a column's keys
_NAME_LINK, _VALUE_LINK = 22, 32
TAGS = 36

# Relations from one unit to another.
_NEARBY = 1  # words, from two before to two after
_LINK = 6  # word to table, word to column, table to word, column to word; each with no match or a Match
_SCHEMA = _LINK + 4 * (len(Match) + 1)
RELATIONS = _SCHEMA + 16


class Features(NamedTuple):
    tokens: Integers  # [tokens]
    units: Integers  # [tokens], the unit of each token
    tags: Integers  # [units, 4]
    relations: Integers  # [units, units]
    owners: Integers  # [units], a column's table; any other unit itself


class Featurizer:
    reads_cells = True  # whether the mentions of cell values are part of the input

    def __init__(self, tokenizer: Tokenizer) -> None:
        self.tokenizer = tokenizer
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self.start, self.separator, self.unknown = (tokenizer.token_to_id(x) or 0 for x in ("[CLS]", "[SEP]", "[UNK]"))
        self.tokens = lru_cache(maxsize=65536)(self._tokens)

    def _tokens(self, text: str) -> list[int]:
        ids: list[int] = self.tokenizer.encode(text, add_special_tokens=False).ids
        return ids[:LONGEST_UNIT] or [self.unknown]

    def link(self, words: Sequence[Word], catalog: Catalog) -> list[Mention]:
        return link_names(words, catalog)

    def item_tokens(self, catalog: Catalog, item: int) -> list[int]:
        tokens = self.tokens(" ".join(catalog.words[item]))
        return [self.separator, *tokens] if catalog.is_table[item] else tokens

    def __call__(
        self, words: Sequence[Word], catalog: Catalog, mentions: Sequence[Mention], items: Sequence[int]
    ) -> Features:
        """`items` lists each chosen table, followed by its chosen columns."""
        pieces = [self.tokens(word.text) for word in words] + [self.item_tokens(catalog, item) for item in items]
        pieces[0] = [self.start, *pieces[0]]
        chosen = np.array(items, dtype=np.int64)
        place = {item: i for i, item in enumerate(items)}
        links = np.zeros((len(Match) + 1, len(words), len(items)), dtype=bool)
        links[0] = True
        for span, item, match, _ in mentions:
            if item in place:
                links[match, span.first : span.last + 1, place[item]] = True
        owners = [len(words) + place[table] for table in catalog.table_of[chosen].tolist()]
        return Features(
            np.array([token for piece in pieces for token in piece], dtype=np.int64),
            np.repeat(np.arange(len(pieces)), [len(piece) for piece in pieces]),
            np.concatenate([_word_tags(words, links), _item_tags(catalog, chosen, links)]),
            _relations(catalog, chosen, len(Match) - links[::-1].argmax(0)),
            np.array([*range(len(words)), *owners], dtype=np.int64),
        )


def _shape(text: str, first: bool) -> int:
    if len(text) == 4 and text.isdigit() and "1800" <= text <= "2100" or text.lower() in MONTHS:
        return 1
    if read_number(text) is not None:
        return 2
    if not text.isalpha():
        return 3 if text.isalnum() else 4
    return 5 if text.isupper() and len(text) > 1 else 6 if text[0].isupper() and not first else 0


def _link_tags(found: NDArray[np.bool_]) -> tuple[Integers, Integers]:
    """From whether each unit has each kind of match: its best link to a name, and to a value."""
    name = np.maximum.reduce([found[Match.SIMILAR] * 1, found[Match.PARTIAL] * 2, found[Match.EXACT] * 3])
    return name, np.maximum(found[Match.PARTIAL_VALUE] * 1, found[Match.VALUE] * 2)


def quoted_words(words: Sequence[Word]) -> list[bool]:
    quoted, inside = [], False
    for i, word in enumerate(words):
        within_word = 0 < i < len(words) - 1 and words[i - 1].end == word.start and word.end == words[i + 1].start
        is_quote = word.text in "\"'“”‘’" and not (within_word and words[i + 1].text.isalnum())
        opens = is_quote and not inside and (i == 0 or words[i - 1].end < word.start)
        inside = opens or inside and not is_quote
        quoted.append(inside and not opens)
    return quoted


def _word_tags(words: Sequence[Word], links: NDArray[np.bool_]) -> Integers:
    name, value = _link_tags(links.max(2, initial=False))
    shapes = np.array([_shape(word.text, i == 0) for i, word in enumerate(words)])
    return np.stack([_WORD + shapes, _ROLE + np.array(quoted_words(words)), _NAME_LINK + name, _VALUE_LINK + value], 1)


def _item_tags(catalog: Catalog, chosen: Integers, links: NDArray[np.bool_]) -> Integers:
    held = (catalog.kinds[item] for item in chosen.tolist())
    kinds = np.array([TABLE_TAG if kind is None else _COLUMN + _KINDS.get(kind, 6) for kind in held])
    keys = 2 + catalog.is_key[chosen] + 2 * (catalog.target_of[chosen] >= 0)
    name, value = _link_tags(links.max(1, initial=False))
    return np.stack([kinds, _ROLE + keys, _NAME_LINK + 4 + name, _VALUE_LINK + value], 1)


def _relations(catalog: Catalog, chosen: Integers, matches: Integers) -> Integers:
    words = len(matches)
    relations = np.zeros((words + len(chosen),) * 2, dtype=np.int64)
    distance = np.arange(words)[None] - np.arange(words)[:, None]
    relations[:words, :words] = np.where(abs(distance) <= 2, _NEARBY + 2 + distance, 0)
    is_table, table = catalog.is_table[chosen], catalog.table_of[chosen]
    width = len(Match) + 1
    relations[:words, words:] = _LINK + width * ~is_table + matches
    relations[words:, :words] = (_LINK + width * (2 + ~is_table) + matches).T

    target = catalog.target_of[chosen]
    target_table = np.where(target >= 0, catalog.table_of[target], -1)
    tables = {catalog.items[item].table: i for i, item in enumerate(chosen.tolist()) if catalog.is_table[item]}
    is_child = np.zeros((len(chosen),) * 2, dtype=bool)
    for child, i in tables.items():
        is_child[i, [tables[key.parent] for key in catalog.schema.keys_from(child) if key.parent in tables]] = True
    owner = np.maximum.accumulate(np.where(is_table, np.arange(len(chosen)), 0))
    tables_joined = (is_child | is_child.T)[owner][:, owner]
    same_table = table[:, None] == table
    points_to, points_to_table = target[:, None] == chosen, target_table[:, None] == chosen
    among = _SCHEMA + 2 * is_table[:, None] + is_table  # unrelated; what follows overwrites it
    for i, where in enumerate(
        [
            tables_joined,
            same_table,
            same_table & is_table,
            same_table & is_table[:, None],
            points_to,
            points_to.T,
            points_to_table,
            points_to_table.T,
            is_child,
            is_child.T,
            np.eye(len(chosen), dtype=bool),
        ]
    ):
        among[where] = _SCHEMA + 4 + i
    relations[words:, words:] = among
    return relations
