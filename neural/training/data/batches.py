"""Endless batches of short, varied inputs. Each example keeps its gold items and a random few of the others."""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from neural.features.featurizer import Featurizer
from neural.features.layout import Features
from neural.linking import Match, Mention
from neural.linking.catalog import Catalog, usual_words
from neural.search.vocabulary import UNKNOWN, Vocabulary
from neural.text.words import Span, Word, stem
from neural.training.data.examples import Example, Target, refusal
from semql.schema import Column, Table

IGNORED = -100
_APPEAL = {Match.SIMILAR: 0.8, Match.PARTIAL: 1.4, Match.PARTIAL_VALUE: 1.4, Match.VALUE: 4.0, Match.EXACT: 4.0}
_OPENINGS = frozenset({"what", "is", "are", "the", "show", "find", "list", "give", "me", "return", "tell", "please"})


class Sample(NamedTuple):
    features: Features
    steps: np.ndarray  # [steps, 4], the decoder's input
    allowed: np.ndarray  # [steps, symbols + units]
    answers: np.ndarray  # [steps]
    lasts: np.ndarray  # [steps], the last word of a value
    relevant: np.ndarray  # [units]: 1, 0, or IGNORED for a word


class Batch(NamedTuple):
    features: list[Tensor]
    steps: Tensor
    allowed: Tensor
    answers: Tensor
    lasts: Tensor
    relevant: Tensor


class Sampler:
    def __init__(self, examples: Sequence[Example], featurizer: Featurizer, vocabulary: Vocabulary, seed: int) -> None:
        self.examples, self.featurizer, self.vocabulary = examples, featurizer, vocabulary
        self.random = random.Random(seed)
        self.totals = list(accumulate(example.weight for example in examples))
        self.cryptic: dict[Catalog, Catalog] = {}

    def batches(self, size: int, progress: Callable[[], float], device: torch.device, band: int = 1) -> Iterator[Batch]:
        """Batches of inputs of about one length. Inputs grow as training goes on, toward whole schemas.

        Each `band` batches of like inputs are dealt again by the length of their queries.
        """
        drawn = self._passes()
        while True:
            samples = [self.sample(next(drawn), self._budget(progress())) for _ in range(size * 24)]
            samples.sort(key=lambda sample: len(sample.features.tokens))
            order = sorted(range(len(samples)), key=lambda i: (i // (band * size), len(samples[i].steps)))
            groups = [[samples[i] for i in order[start : start + size]] for start in range(0, len(samples), size)]
            self.random.shuffle(groups)
            yield from (collate(group, device) for group in groups)

    def _passes(self) -> Iterator[Example]:
        while True:
            one_pass = [e for e in self.examples for _ in range(int(e.weight + self.random.random()))]
            self.random.shuffle(one_pass)
            yield from (self._misplace(e) if self.random.random() < 0.03 else e for e in one_pass)

    def _budget(self, progress: float) -> int:
        is_long = self.random.random() < 0.1 + 0.4 * progress**3
        return self.random.randint(50, 150) if is_long else self.random.randint(24, 50)

    def _misplace(self, example: Example) -> Example:
        """The question, asked of a database that has none of its tables, is to be refused."""
        other = self.random.choices(self.examples, cum_weights=self.totals)[0].catalog
        own = example.catalog
        subjects = {stem(word) for item in example.items for word in own.words[own.table_of[item]]}
        if not subjects or any(word in other.by_word for word in subjects):
            return example
        return replace(example, catalog=other, cells=[], steps=refusal(self.vocabulary))

    def sample(self, example: Example, budget: int) -> Sample:
        chance = self.random.random
        catalog = self._cryptic(example.catalog) if chance() < 0.12 else example.catalog
        words, cut = self._reword(example)
        cells = example.cells if chance() < 0.85 and self.featurizer.reads_cells else []
        mentions = [m._replace(span=Span(m.span[0] - cut, m.span[1] - cut)) for m in cells if m.span[0] >= cut]
        mentions += self.featurizer.link(words, catalog)
        items = self._choose(example.items, catalog, mentions, budget)
        return self._encode(example, self.featurizer(words, catalog, mentions, items), items, cut)

    def _reword(self, example: Example) -> tuple[list[Word], int]:
        """The question as a hurried person might type it, and how many words that took from its start."""
        chance, words, cut = self.random.random, list(example.words), 0
        spans = [step.answer for step in example.steps if isinstance(step.answer, Span)]
        free = [i for i in range(len(words)) if not any(span.first <= i <= span.last for span in spans)]
        if chance() < 0.06 and (long := [i for i in free if len(words[i].text) > 4]):
            i = self.random.choice(long)
            text, at = words[i].text, self.random.randrange(1, len(words[i].text) - 1)
            words[i] = words[i]._replace(text=text[:at] + text[at + 1] + text[at] * (chance() < 0.5) + text[at + 2 :])
        if chance() < 0.25:
            words = [word._replace(text=word.text.lower()) for word in words]
        if chance() < 0.5 and len(words) > 2 and words[-1].text in "?." and len(words) - 1 in free:
            words.pop()
        if chance() < 0.15:
            while cut in free and cut < len(words) - 2 and words[cut].text.lower() in _OPENINGS:
                cut += 1
        return words[cut:], cut

    def _cryptic(self, catalog: Catalog) -> Catalog:
        """The same items under names that are run together or cut short."""

        def naming(named: Table | Column) -> list[str]:
            words, style = usual_words(named), self.random.random()
            if style < 0.3:
                return ["".join(words)]
            return [word[:4] if len(word) > 6 and style < 0.5 else word for word in words]

        if catalog not in self.cryptic:
            self.cryptic[catalog] = Catalog(catalog.schema, naming=naming)
            self.cryptic[catalog].kinds = catalog.kinds
        return self.cryptic[catalog]

    def _choose(self, gold: set[int], catalog: Catalog, mentions: list[Mention], budget: int) -> list[int]:
        table_of = catalog.table_of.tolist()
        appeal = [0.0] * len(table_of)
        for mention in mentions:
            appeal[mention.item] = max(appeal[mention.item], _APPEAL[mention.match])
        noisy = [value - math.log(self.random.expovariate(1)) for value in appeal]
        # A rival table gets as many columns as a gold one, or their number would give the answer away.
        focus = {table_of[item] for item in gold}
        keys = [key for table in focus for key in catalog.keys_at(table)]
        near = {catalog.tables[table] for key in keys for table in (key.child, key.parent)}
        rivals = sorted(set(table_of) - focus, key=lambda table: -noisy[table] - 1.5 * (table in near))
        focus |= set(rivals[: self.random.randint(1, 2) + (not gold)])
        ranked = sorted(range(len(noisy)), key=lambda item: -noisy[item] - 1.5 * (table_of[item] in focus))
        chosen: set[int] = set()
        for item in [*gold, *ranked]:
            if budget <= 0 and item not in gold:
                break
            budget -= sum(len(self.featurizer.item_tokens(catalog, new)) for new in {item, table_of[item]} - chosen)
            chosen |= {item, table_of[item]}
        place = {table: self.random.random() for table in catalog.tables.values()}
        shuffled = self.random.random() < 0.4
        return sorted(
            sorted(chosen),
            key=lambda i: (place[table_of[i]], i != table_of[i], self.random.random() if shuffled else i),
        )

    def _encode(self, example: Example, features: Features, items: list[int], cut: int) -> Sample:
        symbols, units = len(self.vocabulary), len(features.tags)
        words = units - len(items)
        unit_of = {item: words + i for i, item in enumerate(items)}
        targets = np.full(units, Target.WORD)
        targets[words:] = np.where(example.catalog.is_table[items], Target.TABLE, Target.COLUMN)
        steps = np.zeros((len(example.steps), 4), dtype=np.int64)
        allowed = np.zeros((len(steps), symbols + units), dtype=bool)
        answers, lasts = np.full(len(steps), IGNORED), np.full(len(steps), IGNORED)
        previous = nothing = (self.vocabulary.index[UNKNOWN], -1)
        for i, step in enumerate(example.steps):
            steps[i] = (*previous, *step.context)
            allowed[i, step.allowed], allowed[i, symbols:] = True, targets == step.target
            if isinstance(step.answer, Span):
                previous, lasts[i] = (nothing[0], step.answer.first - cut), step.answer.last - cut
            else:
                previous = (nothing[0], unit_of[step.answer]) if step.target >= Target.TABLE else (step.answer, -1)
            answers[i] = previous[0] if previous[1] < 0 else symbols + previous[1]
        relevant = np.where(targets == Target.WORD, IGNORED, 0)
        relevant[[unit_of[i] for item in example.items for i in (item, example.catalog.table_of[item])]] = 1
        return Sample(features, steps, allowed, answers, lasts, relevant)


def collate(samples: Sequence[Sample], device: torch.device) -> Batch:
    def stack(arrays: Sequence[np.ndarray], fill: int) -> Tensor:
        padded = np.full((len(arrays), *np.max([a.shape for a in arrays], 0)), fill, dtype=arrays[0].dtype)
        for row, array in zip(padded, arrays, strict=True):
            row[tuple(map(slice, array.shape))] = array
        return torch.from_numpy(padded).to(device)

    features, steps, allowed, *answers = zip(*samples, strict=True)
    fills = (0, -1, 0, 0, 0)
    return Batch(
        [stack(arrays, fill) for arrays, fill in zip(zip(*features, strict=True), fills, strict=True)],
        stack(steps, 0),
        stack(allowed, 0),
        *(stack(arrays, IGNORED) for arrays in answers),
    )
