"""The tables and columns that the network reads. A schema too wide to read whole is ranked for the question."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

import numpy as np

from neural.features.featurizer import Featurizer
from neural.linking import Match, Mention
from neural.linking.catalog import Catalog, Choice
from neural.linking.question import Question
from neural.runtime.onnx import Floats, Runtime
from neural.text.words import Word
from semql.english import STOP_WORDS

WHOLE = 240  # tokens; a schema of no more is read whole
CHUNK = 170  # tokens of one look at the likeliest tables
CHUNKS = 3
FINAL = 110  # tokens of the items that those looks found most relevant
CHOICES = 50  # tokens of columns' values
_STRENGTH = {Match.SIMILAR: 0.3, Match.PARTIAL: 0.5, Match.PARTIAL_VALUE: 0.4, Match.VALUE: 1.2, Match.EXACT: 1.0}


class Shortlist:
    def __init__(self, catalog: Catalog, featurizer: Featurizer, runtime: Runtime) -> None:
        self.catalog, self.featurizer, self.runtime = catalog, featurizer, runtime
        self.sizes = [len(featurizer.item_tokens(catalog, item)) for item in range(len(catalog.items))]
        self.table_of: list[int] = catalog.table_of.tolist()
        self.views = {item for table, item in catalog.tables.items() if table.is_view}

    def choose(
        self, question: Question, mentions: Sequence[Mention], look: Callable[[list[int]], Floats]
    ) -> tuple[list[int], list[Choice]]:
        """Each chosen table followed by its chosen columns, and the choices to show of those columns.

        `look` gives the network's relevance of some items.
        """
        needed = question.needed_items if self.featurizer.reads_context else set()
        idle = self._idle_views(mentions) - {self.table_of[item] for item in needed}
        items = [item for item, table in enumerate(self.table_of) if table not in idle]
        if sum(self.sizes[item] for item in items) > WHOLE:
            ranked = self._ranked_items(question.words, mentions, idle, look)
            items = self._within([*sorted(needed), *ranked], FINAL + sum(self.sizes[item] for item in needed))
        else:
            linked = {mention.item for mention in mentions} | needed
            tables = Counter(self.table_of[item] for item in linked)
            ranked = sorted(items, key=lambda item: (item not in linked, -tables[self.table_of[item]]))
        chosen = set(items)
        return items, self.featurizer.choices(self.catalog, (item for item in ranked if item in chosen), CHOICES)

    def _ranked_items(
        self, words: Sequence[Word], mentions: Sequence[Mention], idle: set[int], look: Callable[[list[int]], Floats]
    ) -> list[int]:
        fits = self._fits(words, mentions)
        appeal = fits.max(1)
        chunks: list[list[int]] = [[]]
        for table in (table for table in self._ranked_tables(fits) if table not in idle):
            columns = self.catalog.columns_of(self.catalog.items[table].table)
            ranked = sorted(columns, key=lambda item: -appeal[item] - 0.3 * (item - table < 4))
            items = self._within([table, *ranked], CHUNK // 2)
            if sum(self.sizes[item] for item in chunks[-1] + items) > CHUNK:
                if len(chunks) == CHUNKS:
                    break
                chunks.append([])
            chunks[-1] += items
        relevance = {item: float(odds) for chunk in chunks for item, odds in zip(chunk, look(chunk), strict=True)}
        score = {i: odds + 0.5 * relevance[self.table_of[i]] + 2 * appeal[i] for i, odds in relevance.items()}
        return sorted(score, key=lambda item: -score[item])

    def _idle_views(self, mentions: Sequence[Mention]) -> set[int]:
        """Views repeat the tables' columns. One is read where the question names something that only views have."""
        own = [m for m in mentions if self.table_of[m.item] not in self.views]
        explained = {m.span for m in own if m.match >= Match.VALUE}
        needed = {self.table_of[m.item] for m in mentions if m.match >= Match.VALUE and m.span not in explained}
        return self.views - needed if own else set()

    def _within(self, ranked: Iterable[int], budget: int) -> list[int]:
        chosen: set[int] = set()
        for item in ranked:
            budget -= sum(self.sizes[new] for new in {item, self.table_of[item]} - chosen)
            if budget < 0 and chosen:
                break
            chosen |= {item, self.table_of[item]}
        return sorted(chosen)

    def _vector(self, text: str) -> Floats:
        total: Floats = self.runtime.embed(np.array(self.featurizer.tokens(text))).sum(0)
        return total / max(1e-9, math.sqrt(total @ total))

    @cached_property
    def _names(self) -> tuple[Floats, list[int]]:
        """A vector for each different name, and each item's row."""
        rows: dict[str, int] = {}
        places = [rows.setdefault(" ".join(words), len(rows)) for words in self.catalog.words]
        return np.array(list(map(self._vector, rows))), places

    def _fits(self, words: Sequence[Word], mentions: Sequence[Mention]) -> Floats:
        """How well each item fits each word: by its links, the rarer the better, or else by meaning."""
        vectors, places = self._names
        is_content = np.array([word.text.isalpha() and word.text.lower() not in STOP_WORDS for word in words])
        similarity = vectors @ np.array([self._vector(word.text) for word in words]).T
        fits: Floats = (np.maximum(similarity - 0.3, 0) * is_content * 0.7)[places].astype(np.float32)
        rivals = Counter(
            (span, match) for span, match, _ in {(m.span, m.match, self.table_of[m.item]) for m in mentions}
        )
        for span, item, match, _ in mentions:
            strength = _STRENGTH[match] * (1 + self.catalog.is_table[item]) / rivals[span, match] ** 0.25
            row = fits[item, span.first : span.last + 1]
            np.maximum(row, strength, out=row)
        return fits

    def _ranked_tables(self, fits: Floats) -> list[int]:
        """A table counts for the words that it covers, and for those that the tables joined to it add."""
        tables = list(self.catalog.tables.values())
        own = np.maximum.reduceat(fits, tables)
        place = {table: index for index, table in enumerate(self.catalog.tables)}
        ends = np.array([(place[k.child], place[k.parent]) for k in self.catalog.schema.foreign_keys], "i").reshape(
            -1, 2
        )
        near = own
        for _ in range(2):
            passed, near = 0.7 * near, near.copy()
            np.maximum.at(near, ends.ravel(), passed[ends[:, ::-1].ravel()])
        return [tables[index] for index in np.argsort(-(own + near).sum(1), kind="stable")]
