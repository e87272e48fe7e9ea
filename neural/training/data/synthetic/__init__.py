"""Pairs sampled from templates over the training schemas.

Real pairs teach wording. These teach composition: several columns, several conditions, and each value used once.
"""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

import semql
from neural.linking import Match
from neural.linking.catalog import Catalog
from neural.linking.question import read_question
from neural.text.words import text_of
from neural.training.data.examples import Example, Teacher
from neural.training.data.synthetic.questions import Questions
from neural.training.data.synthetic.subjects import NoFit
from semql.database.cell_index import ValueIndex

_FEWEST_PAIRS = 15  # a schema with fewer real pairs is a throw-away one
_MOST_MISSES = 200  # a schema may fit no template


def synthesize(examples: Sequence[Example], teacher: Teacher, chance: random.Random) -> Iterator[Example]:
    """Endless, for one database. Values come from the rows where there are any, and else from the real questions."""
    if len(examples) < _FEWEST_PAIRS:
        return
    catalog = teacher.catalog
    writer = Questions(catalog, _cells(catalog, examples, teacher.cell_index), chance)
    misses = 0
    while misses < _MOST_MISSES:
        misses += 1
        with suppress(NoFit, semql.SemQLError):
            question, text = writer.write()
            query = semql.parse(text)
            semql.to_sql(query, catalog.schema)
            yield teacher.teach(read_question(question, catalog, teacher.cell_index), query)
            misses = 0


def _cells(catalog: Catalog, examples: Sequence[Example], values: ValueIndex | None) -> dict[int, list[str]]:
    found: dict[int, list[str]] = defaultdict(list)
    for item, (table, column) in enumerate(catalog.items):
        if values and column:
            found[item] = [cell.strip() for cell in values.profile(table, column).samples if isinstance(cell, str)]
    for question in () if values else (example.question for example in examples):
        for span, item, match, _ in question.cells:
            if match is Match.VALUE:
                found[item].append(text_of(question.text, question.words, span))
    return {
        item: sorted({c for c in cells if 1 < len(c) < 30 and c[0].isalpha() and "'" not in c})
        for item, cells in found.items()
    }
