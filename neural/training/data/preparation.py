"""Each database's pairs as examples. What cannot be learned is listed with its reason."""

from __future__ import annotations

import hashlib
import pickle
import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice
from pathlib import Path

from platformdirs import user_cache_path

import neural
import semql
from neural.datasets import Pair
from neural.linking.catalog import Catalog
from neural.runtime.config import TrainingConfig
from neural.search.vocabulary import Vocabulary, current_symbols
from neural.training.data.composed import compose
from neural.training.data.corpus.files import CorpusDatabase
from neural.training.data.examples import Example, Teacher, UnsaidValueError
from neural.training.data.sources import Subject
from neural.training.data.synthetic import synthesize
from semql.errors import SemQLError

SYNTHETIC_WEIGHT = 0.35  # so that a long run meets each sampled pair only a few times


@dataclass
class Prepared:
    examples: list[Example] = field(default_factory=list)
    skipped: list[tuple[Pair, str]] = field(default_factory=list)


@dataclass(frozen=True)
class Preparer:
    vocabulary: Vocabulary
    reads_context: bool
    config: TrainingConfig

    def prepare(self, subject: Subject) -> Prepared:
        """From the cache, unless the pairs are about the user's own database, whose cells must not be copied."""
        if subject.source.database:
            return self._prepare(subject)
        file = self._cache_file(subject)
        if not file.exists():
            unfinished = file.with_suffix(f".{random.SystemRandom().getrandbits(32)}")
            unfinished.write_bytes(pickle.dumps(self._prepare(subject)))
            unfinished.replace(file)
        prepared: Prepared = pickle.loads(file.read_bytes())
        return prepared

    def _cache_file(self, subject: Subject) -> Path:
        origin = subject.origin
        files = origin.files if isinstance(origin, CorpusDatabase) else origin.files_of(subject.name)
        sampling = (self.config.synthetic, self.config.composed, self.config.composed_pairs, self.config.seed)
        settings = (self.vocabulary.symbols, self.reads_context, sampling, _code_digest())
        stamps = [(str(file.resolve()), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
        digest = hashlib.sha256(repr((settings, stamps, subject.weights)).encode()).hexdigest()
        folder = user_cache_path("semql") / "examples"
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # a pickle belongs where only the user can write
        return folder / digest

    def _prepare(self, subject: Subject) -> Prepared:
        prepared = Prepared()
        catalog = Catalog(subject.schema, subject.cell_index)
        teacher = Teacher(catalog, subject.cell_index, self.vocabulary, self.reads_context)
        labels: dict[str, semql.tree.Query | None] = {}
        for pair, weight in subject.weights.items():
            try:
                if pair.query not in labels:
                    labels[pair.query] = subject.label(pair)
                    if subject.is_corpus and (query := labels[pair.query]):
                        semql.to_sql(query, subject.schema)
                prepared.examples.append(replace(teacher.example(pair, labels[pair.query]), weight=weight))
            except SemQLError as error:
                prepared.skipped.append((pair, str(error)))
        prepared.examples += self._sampled(subject, prepared.examples, teacher)
        return prepared

    def _sampled(self, subject: Subject, real: list[Example], teacher: Teacher) -> list[Example]:
        """From the database's own phrases where it has any, and else from templates over its names."""
        config, chance = self.config, random.Random(f"{self.config.seed} {subject.name}")
        things = subject.origin.recipe.get("things") if isinstance(subject.origin, CorpusDatabase) else None
        if things and config.composed:
            weight = config.composed * sum(example.weight for example in real) / config.composed_pairs
            return [replace(e, weight=weight) for e in islice(compose(things, teacher, chance), config.composed_pairs)]
        alone = [example for example in real if not example.follows]
        count = int(config.synthetic * sum(example.weight for example in alone) / SYNTHETIC_WEIGHT)
        return [replace(e, weight=SYNTHETIC_WEIGHT) for e in islice(synthesize(alone, teacher, chance), count)]


def unsaid_values(subjects: Sequence[Subject]) -> list[str]:
    """A symbol for each value that a label holds and its question does not say, such as a status code."""
    symbols: list[str] = []
    for subject in subjects:
        catalog = Catalog(subject.schema, subject.cell_index)
        for pair in subject.weights:
            with suppress(SemQLError):
                label = subject.label(pair)
                while symbol := _missing_symbol(pair, label, catalog, symbols):
                    symbols.append(symbol)
    return symbols


def _missing_symbol(pair: Pair, label: semql.tree.Query | None, catalog: Catalog, known: list[str]) -> str | None:
    teacher = Teacher(catalog, None, Vocabulary([*current_symbols(), *known]), reads_context=False)
    try:
        teacher.example(pair, label)
    except UnsaidValueError as error:
        return error.symbol
    return None


@cache
def _code_digest() -> str:
    """Any change to the code may change an example."""
    files = sorted(file for package in (semql, neural) for file in Path(package.__path__[0]).rglob("*.py"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
