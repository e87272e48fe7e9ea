"""Each database's pairs as examples. What cannot be learned is listed with its reason."""

from __future__ import annotations

import hashlib
import pickle
import random
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice
from pathlib import Path

from platformdirs import user_cache_path

import neural
import semql
from neural.datasets import Pair
from neural.linking.catalog import Catalog
from neural.search.vocabulary import Vocabulary
from neural.training.data.corpus.files import CorpusDatabase
from neural.training.data.examples import Example, Teacher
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
    """`synthetic` is the weight of pairs from templates, as a share of the real ones'."""

    vocabulary: Vocabulary
    reads_context: bool
    synthetic: float = 0
    seed: int = 0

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
        settings = (self.vocabulary.symbols, self.reads_context, self.synthetic, self.seed, _code_digest())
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
        alone = [example for example in prepared.examples if not example.follows]
        count = int(self.synthetic * sum(example.weight for example in alone) / SYNTHETIC_WEIGHT)
        sampled = islice(synthesize(alone, teacher, random.Random(f"{self.seed} {subject.name}")), count)
        prepared.examples += [replace(example, weight=SYNTHETIC_WEIGHT) for example in sampled]
        return prepared


@cache
def _code_digest() -> str:
    """Any change to the code may change an example."""
    files = sorted(file for package in (semql, neural) for file in Path(package.__path__[0]).rglob("*.py"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
