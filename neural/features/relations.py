"""How each unit stands to each other: by place, by a link, or by the schema."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from neural.features import layout
from neural.features.layout import Integers
from neural.linking import Match
from neural.linking.catalog import Catalog
from neural.linking.question import Question


def relate(catalog: Catalog, chosen: Integers, matches: Integers) -> Integers:
    """Among words and items. `matches` holds each word's best Match with each item, or 0."""
    words = len(matches)
    relations = np.zeros((words + len(chosen),) * 2, dtype=np.int64)
    distance = np.arange(words)[None] - np.arange(words)[:, None]
    relations[:words, :words] = np.where(abs(distance) <= 2, layout.NEARBY + 2 + distance, 0)
    is_table, table = catalog.is_table[chosen], catalog.table_of[chosen]
    width = len(Match) + 1
    relations[:words, words:] = layout.LINK + width * ~is_table + matches
    relations[words:, :words] = (layout.LINK + width * (2 + ~is_table) + matches).T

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
    among = layout.SCHEMA + 2 * is_table[:, None] + is_table  # unrelated; what follows overwrites it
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
        among[where] = layout.SCHEMA + 4 + i
    relations[words:, words:] = among
    return relations


def add_references(relations: Integers, question: Question, unit_of: dict[int, int]) -> None:
    referring = [*question.references, *((found.span, item) for found in question.defined for item in found.items)]
    for (first, last), item in referring:
        if item in unit_of:
            relations[first : last + 1, unit_of[item]] = layout.REFERS
            relations[unit_of[item], first : last + 1] = layout.REFERS + 1


def with_choices(relations: Integers, owners: Integers, says: NDArray[np.bool_]) -> Integers:
    """`owners` holds the unit of each choice's column, and `says` whether each word spells each choice."""
    before, words = len(relations), len(says)
    grown = np.pad(relations, (0, len(owners)))
    own = before + np.arange(len(owners))
    grown[:words, before:] = np.where(says, layout.SAYS_CHOICE, layout.WORD_TO_CHOICE)
    grown[before:, :words] = grown[:words, before:].T + 1
    grown[owners, own] = layout.HAS_CHOICE
    grown[own, owners] = layout.HAS_CHOICE + 1
    grown[before:, before:] = np.where(owners[:, None] == owners, layout.SIBLING_CHOICE, 0)
    return grown
