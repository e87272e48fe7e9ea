"""Pairs sampled from templates over the training schemas.

Real pairs teach wording. These teach composition: several columns, several conditions, and each value used once.
"""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

import semql
from neural.linking import Match, text_of
from neural.linking.catalog import Catalog
from neural.search.vocabulary import Vocabulary
from neural.training.data.examples import Example, make_example
from neural.training.data.synthetic.questions import Questions
from neural.training.data.synthetic.subjects import NoFit
from semql.database.cell_index import ValueIndex

_FEWEST_PAIRS = 15  # a schema with fewer real pairs is a throw-away one


def synthesize(
    examples: Sequence[Example], rows: Mapping[Catalog, ValueIndex | None], vocabulary: Vocabulary, seed: int
) -> Iterator[Example]:
    """Endless. Values come from the rows where there are any, and else from the real questions."""
    by_catalog: dict[Catalog, list[Example]] = defaultdict(list)
    for example in examples:
        by_catalog[example.catalog].append(example)
    chance = random.Random(seed)
    writers = [
        Questions(catalog, _cells(catalog, own, rows[catalog]), chance)
        for catalog, own in by_catalog.items()
        if len(own) >= _FEWEST_PAIRS
    ]
    misses = 0
    while writers and misses < 1000:  # a schema may fit no template
        writer, misses = chance.choice(writers), misses + 1
        with suppress(NoFit, semql.SemQLError):
            question, text = writer.write()
            query = semql.parse(text)
            semql.to_sql(query, writer.catalog.schema)
            yield make_example(question, query, writer.catalog, rows[writer.catalog], vocabulary)
            misses = 0


def _cells(catalog: Catalog, examples: Sequence[Example], values: ValueIndex | None) -> dict[int, list[str]]:
    found: dict[int, list[str]] = defaultdict(list)
    for item, (table, column) in enumerate(catalog.items):
        if values and column:
            found[item] = [cell.strip() for cell in values.profile(table, column).samples if isinstance(cell, str)]
    for example in () if values else examples:
        question = "".join(
            " " * (w.start - v.end) + w.text
            for v, w in zip(example.words[:1] + example.words, example.words, strict=False)
        )
        for span, item, match, _ in example.cells:
            found[item] += [text_of(question, example.words, span)] * (match is Match.VALUE)
    return {
        item: sorted({c for c in cells if 1 < len(c) < 30 and c[0].isalpha() and "'" not in c})
        for item, cells in found.items()
    }
