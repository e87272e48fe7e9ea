"""What each unit is, and how it is linked, as one tag from each group."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from neural.features import layout
from neural.features.layout import Integers
from neural.linking import Match
from neural.linking.catalog import Catalog
from neural.linking.question import Question
from neural.text.calendar import MONTHS
from neural.text.numerals import read_number
from neural.text.words import Word

_KINDS = {"text": 0, "integer": 1, "real": 2, "number": 2, "boolean": 3, "date": 4, "datetime": 4, "time": 5}


def _shape(text: str, first: bool) -> int:
    """1 a year or month, 2 a number, 3 letters with digits, 4 a mark, 5 capitals, 6 capitalised, and else 0."""
    if len(text) == 4 and text.isdigit() and "1800" <= text <= "2100" or text.lower() in MONTHS:
        return 1
    if read_number(text) is not None:
        return 2
    if not text.isalpha():
        return 3 if text.isalnum() else 4
    if text.isupper() and len(text) > 1:
        return 5
    return 6 if text[0].isupper() and not first else 0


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


def word_tags(words: Sequence[Word], links: NDArray[np.bool_]) -> Integers:
    name, value = _link_tags(links.max(2, initial=False))
    shapes = np.array([_shape(word.text, i == 0) for i, word in enumerate(words)])
    return np.stack(
        [
            layout.WORD_TAG + shapes,
            layout.ROLE + np.array(quoted_words(words)),
            layout.NAME_LINK + name,
            layout.VALUE_LINK + value,
        ],
        1,
    )


def item_tags(catalog: Catalog, chosen: Integers, links: NDArray[np.bool_]) -> Integers:
    held = (catalog.kinds[item] for item in chosen.tolist())
    kinds = np.array([layout.TABLE_TAG if kind is None else layout.COLUMN_TAG + _KINDS.get(kind, 6) for kind in held])
    keys = 2 + catalog.is_key[chosen] + 2 * (catalog.target_of[chosen] >= 0)
    name, value = _link_tags(links.max(1, initial=False))
    return np.stack([kinds, layout.ROLE + keys, layout.NAME_LINK + 4 + name, layout.VALUE_LINK + value], 1)


def context_tags(question: Question, catalog: Catalog, chosen: Integers) -> Integers:
    """The two groups of layout 2, for the words and then the items."""
    roles = np.zeros(len(question.words), dtype=np.int64)
    for found in question.defined:
        roles[found.span.first : found.span.last + 1] = found.role
    is_earlier = np.arange(len(question.words)) >= question.asked
    in_definition = np.isin(chosen, [item for found in question.defined for item in found.items])
    used_by = np.where(np.isin(chosen, [item for _, item in question.references]), 2, in_definition)
    words = np.stack([layout.DEFINED + roles, layout.EARLIER + is_earlier], 1)
    return np.concatenate([words, np.stack([layout.USED_BY + used_by, layout.SPREAD + catalog.spreads[chosen]], 1)])


def choice_tags(is_said: NDArray[np.bool_]) -> Integers:
    tags = [layout.CHOICE_TAG, layout.ROLE, layout.NAME_LINK, layout.VALUE_LINK, layout.USED_BY, layout.SPREAD]
    found = np.tile(tags, (len(is_said), 1))
    found[is_said, 3] += 2  # as for any other whole value
    return found
