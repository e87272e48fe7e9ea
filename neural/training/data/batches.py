"""Endless batches of short, varied inputs. Each example keeps its gold items and a random few of the others."""

from __future__ import annotations

import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import accumulate
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from neural.features.featurizer import Featurizer
from neural.features.layout import Features
from neural.linking import Match, Mention
from neural.linking.catalog import Catalog, Choice
from neural.linking.question import following
from neural.search.vocabulary import UNKNOWN, Vocabulary
from neural.text.words import Span
from neural.training.data.examples import Example, Target, refusal
from neural.training.data.variation import cryptic, reworded, spelled
from semql import tree as t
from semql.english import stem

IGNORED = -100
_APPEAL = {Match.SIMILAR: 0.8, Match.PARTIAL: 1.4, Match.PARTIAL_VALUE: 1.4, Match.VALUE: 4.0, Match.EXACT: 4.0}
MISPLACED = 0.015  # the share of questions that are asked of another database
AFTER_ANOTHER = 0.07  # the share that come after a query that they do not follow up
CRYPTIC, AS_WRITTEN = 0.1, 0.1  # the shares whose names are made worse, and are not spelled out


class Sample(NamedTuple):
    features: Features
    steps: np.ndarray  # [steps, 4], the decoder's input
    allowed: np.ndarray  # [steps, symbols + units]
    answers: np.ndarray  # [steps]
    lasts: np.ndarray  # [steps], the last word of a value
    relevant: np.ndarray  # [units]: 1, 0 or IGNORED; the mark before an earlier query has 1 in a follow-up


class Batch(NamedTuple):
    features: list[Tensor]
    steps: Tensor
    allowed: Tensor
    answers: Tensor
    lasts: Tensor
    relevant: Tensor

    def to(self, device: torch.device) -> Batch:
        return Batch([part.to(device) for part in self.features], *(part.to(device) for part in self[1:]))


class Sampler:
    def __init__(self, examples: Sequence[Example], featurizer: Featurizer, vocabulary: Vocabulary, seed: int) -> None:
        self.examples, self.featurizer, self.vocabulary = examples, featurizer, vocabulary
        self.random = random.Random(seed)
        self.totals = list(accumulate(example.weight for example in examples))
        self.cryptic = cache(partial(cryptic, chance=self.random))
        self.spelled = cache(partial(spelled, is_word=featurizer.is_word))
        self.queries: dict[Catalog, list[t.Query]] = defaultdict(list)
        for example in examples:
            if example.query:
                self.queries[example.catalog].append(example.query)

    def batches(self, size: int, progress: Callable[[], float], device: torch.device, band: int = 1) -> Iterator[Batch]:
        """Batches of inputs of about one length. Inputs grow as training goes on, toward whole schemas.

        Each `band` batches of like inputs are dealt again by the length of their queries.
        """
        drawn = self._passes()
        while True:
            samples = [self.sample(next(drawn), self._budget(progress())) for _ in range(size * 48)]
            samples.sort(key=lambda sample: len(sample.features.tokens))
            order = sorted(range(len(samples)), key=lambda i: (i // (band * size), len(samples[i].steps)))
            groups = [[samples[i] for i in order[start : start + size]] for start in range(0, len(samples), size)]
            self.random.shuffle(groups)
            yield from (collate(group).to(device) for group in groups)

    def fixed_batches(self, count: int, size: int) -> list[Batch]:
        """Some of the examples as they are, for validation."""
        chosen = self.random.sample(self.examples, min(count * size, len(self.examples)))
        samples = sorted((self.sample(e, 70, vary=False) for e in chosen), key=lambda s: len(s.features.tokens))
        return [collate(samples[start : start + size]) for start in range(0, len(samples), size)]

    def _passes(self) -> Iterator[Example]:
        while True:
            one_pass = [e for e in self.examples for _ in range(int(e.weight + self.random.random()))]
            self.random.shuffle(one_pass)
            for example in one_pass:
                chance = self.random.random()
                if example.follows or chance > MISPLACED + AFTER_ANOTHER:
                    yield example
                else:
                    yield self._misplace(example) if chance < MISPLACED else self._after_another(example)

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
        question = replace(example.question, cells=[], defined=[])
        return Example(question, other, refusal(self.vocabulary))

    def _after_another(self, example: Example) -> Example:
        queries = self.queries[example.catalog]
        if not queries or not self.featurizer.reads_context:
            return example
        return replace(
            example, question=following(example.question, self.random.choice(queries), example.catalog, None)
        )

    def sample(self, example: Example, budget: int, vary: bool = True) -> Sample:
        catalog = self._named(example.catalog) if vary else self.spelled(example.catalog)
        example = reworded(example, self.random) if vary else example
        question = example.question
        has_rows = self.featurizer.reads_cells and (not vary or bool(example.choices) or self.random.random() < 0.9)
        mentions = [*(question.cells if has_rows else ()), *self.featurizer.link(question, catalog)]
        items = self._choose(example.items | question.needed_items, catalog, mentions, budget)
        needed = [choice.item for choice in example.choices]
        order = dict.fromkeys([*needed, *self.random.sample(items, len(items))])
        choices = self.featurizer.choices(catalog, order, self.random.randint(1, budget // 2)) if has_rows else []
        choices = list(dict.fromkeys([*choices, *example.choices]))
        return self._encode(example, self.featurizer(question, catalog, mentions, items, choices), items, choices)

    def _named(self, catalog: Catalog) -> Catalog:
        chance = self.random.random()
        if chance < CRYPTIC:
            return self.cryptic(catalog)
        return catalog if chance < CRYPTIC + AS_WRITTEN else self.spelled(catalog)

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

    def _encode(self, example: Example, features: Features, items: list[int], choices: list[Choice]) -> Sample:
        symbols, units, words = len(self.vocabulary), len(features.tags), len(example.question.words)
        after_words: list[int | Choice] = [*items, *choices]
        unit_of = {unit: words + i for i, unit in enumerate(after_words)}
        pointable = {target: np.zeros(units, dtype=bool) for target in Target}
        pointable[Target.WORD][:words] = pointable[Target.TEXT][:words] = True
        pointable[Target.TEXT][words + len(items) :] = True
        pointable[Target.TABLE][words : words + len(items)] = example.catalog.is_table[items]
        pointable[Target.COLUMN][words : words + len(items)] = ~example.catalog.is_table[items]
        steps = np.zeros((len(example.steps), 4), dtype=np.int64)
        allowed = np.zeros((len(steps), symbols + units), dtype=bool)
        answers, lasts = np.full(len(steps), IGNORED), np.full(len(steps), IGNORED)
        unknown = self.vocabulary.index[UNKNOWN]
        previous = (unknown, -1)
        for i, step in enumerate(example.steps):
            steps[i] = (*previous, *step.context)
            allowed[i, step.allowed], allowed[i, symbols:] = True, pointable[step.target]
            if isinstance(step.answer, Span):
                previous, lasts[i] = (unknown, step.answer.first), step.answer.last
            elif isinstance(step.answer, Choice) or step.points_at_item:
                previous = (unknown, unit_of[step.answer])
            else:
                previous = (step.answer, -1)
            answers[i] = previous[0] if previous[1] < 0 else symbols + previous[1]
        relevant = np.where(pointable[Target.TEXT], IGNORED, 0)
        relevant[[unit_of[i] for item in example.items for i in (item, example.catalog.table_of[item])]] = 1
        if example.question.has_earlier:
            relevant[example.question.asked] = example.follows
        return Sample(features, steps, allowed, answers, lasts, relevant)


def collate(samples: Sequence[Sample]) -> Batch:
    """Sizes are rounded up, because a CPU's kernels are compiled anew for each shape that they meet."""
    tokens = _rounded_up(max(len(sample.features.tokens) for sample in samples), 4)
    units = _rounded_up(max(len(sample.relevant) for sample in samples), 8)
    length = _rounded_up(max(len(sample.steps) for sample in samples), 6)
    symbols = samples[0].allowed.shape[1] - len(samples[0].relevant)

    def stack(arrays: Sequence[np.ndarray], fill: int, *sizes: int) -> Tensor:
        padded = np.full((len(arrays), *sizes, *arrays[0].shape[len(sizes) :]), fill, dtype=arrays[0].dtype)
        for row, array in zip(padded, arrays, strict=True):
            row[tuple(map(slice, array.shape))] = array
        return torch.from_numpy(padded)

    features, steps, allowed, answers, lasts, relevant = zip(*samples, strict=True)
    token_ids, token_units, tags, relations, owners = zip(*features, strict=True)
    return Batch(
        [
            stack(token_ids, 0, tokens),
            stack(token_units, -1, tokens),
            stack(tags, 0, units),
            stack(relations, 0, units, units),
            stack(owners, 0, units),
        ],
        stack(steps, 0, length),
        stack(allowed, 0, length, symbols + units),
        stack(answers, IGNORED, length),
        stack(lasts, IGNORED, length),
        stack(relevant, IGNORED, units),
    )


def _rounded_up(size: int, step: int) -> int:
    return math.ceil(size / step) * step
