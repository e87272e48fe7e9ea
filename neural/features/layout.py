"""The numbers of the tags and relations. A model's folder names its layout, and a later layout only adds numbers."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]

# A unit has one tag from each group, and each tag has a vector. These are the first numbers of their kinds.
WORD_TAG, TABLE_TAG, COLUMN_TAG = 0, 8, 9  # a word's shape; a table; a column's kind
ROLE = 16  # a word inside quotes; a column's keys
NAME_LINK, VALUE_LINK = 22, 32
# Layout 2 adds these.
CHOICE_TAG = 36
DEFINED = 37  # a word: in no definition's name, or the definition's Role
USED_BY = 41  # an item: by nothing, by a definition, by the earlier query
EARLIER = 44  # a word: typed now, or of the earlier query
SPREAD = 46  # an item: Catalog.spreads

# Relations from one unit to another.
NEARBY = 1  # words, from two before to two after
LINK = 6  # word to table, word to column, table to word, column to word; each with no match or a Match
SCHEMA = 30
# Layout 2 adds these, each followed by its reverse.
REFERS = 46  # from a word of the earlier query, or of a definition's name, to an item that it stands for
WORD_TO_CHOICE, SAYS_CHOICE, HAS_CHOICE = 48, 50, 52
SIBLING_CHOICE = 54  # its own reverse


class Layout(NamedTuple):
    groups: int
    tags: int
    relations: int


LAYOUTS = {1: Layout(4, 36, 46), 2: Layout(6, 51, 55)}
NEWEST = 2


class Features(NamedTuple):
    tokens: Integers  # [tokens]
    units: Integers  # [tokens], the unit of each token
    tags: Integers  # [units, groups]
    relations: Integers  # [units, units]
    owners: Integers  # [units], a column's table and a choice's column; any other unit itself
