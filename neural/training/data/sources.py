"""Training files as entries: pairs with their databases and weights."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import semql
from neural.datasets import Dataset, Pair, read_pairs
from neural.training.data.corpus.files import REFUSE, CorpusDatabase, find_databases
from neural.training.data.labels import label
from semql import tree as t
from semql.database.cell_index import ValueIndex
from semql.errors import SourceError
from semql.schema import Schema

FULL_SHARE = 200  # pairs; a database with more in one source weighs no more than this many


class Source(NamedTuple):
    """A folder or file of pairs. A file's questions are about `database`."""

    path: Path
    weight: float = 1.0
    database: str | None = None


@dataclass
class Subject:
    """One database of one source, with the weight of each pair. It is opened, or its rows are made, on first use."""

    name: str
    source: Source
    origin: Dataset | CorpusDatabase
    scratch: Path
    weights: dict[Pair, float] = field(default_factory=dict)

    @cached_property
    def about(self) -> semql.Database | Schema:
        if isinstance(self.origin, CorpusDatabase):
            return self.origin.build(self.scratch)
        return self.origin.source(self.name)

    @property
    def schema(self) -> Schema:
        return self.about if isinstance(self.about, Schema) else self.about.schema

    @property
    def cell_index(self) -> ValueIndex | None:
        return None if isinstance(self.about, Schema) else self.about.values

    @property
    def is_corpus(self) -> bool:
        return isinstance(self.origin, CorpusDatabase)

    def label(self, pair: Pair) -> t.Query | None:
        """None for a question that has no answer."""
        if pair.query in ("", REFUSE):
            return None
        return semql.parse(pair.query) if self.is_corpus else label(pair.query, self.schema)

    def is_held_out(self, one_in: int) -> bool:
        """A corpus database may say so itself, which keeps some of each style out."""
        if one_in and isinstance(self.origin, CorpusDatabase) and self.origin.recipe.get("held_out"):
            return True
        return one_in > 0 and zlib.crc32(self.name.encode()) % one_in == 0


def read_subjects(sources: Sequence[Source], scratch: Path) -> list[Subject]:
    """Every pair once, with the weight of the first source that holds it. Rows are made under `scratch`."""
    subjects: list[Subject] = []
    seen: set[tuple[str, str, Pair | None]] = set()
    for source in sources:
        found = list(_pairs(source))
        if not found:
            raise SourceError(
                f"{source.path} holds no training pairs: expected train*.json, or .tsv beside .sql files."
            )
        if source.database:  # in a file that grows by corrections, the last word counts
            found = list({(pair.question, pair.earlier): (pair, origin) for pair, origin in found}.values())
        sizes = Counter(pair.db_id for pair, _ in found)
        leading = {pair.earlier for pair, _ in found}
        own: dict[str, Subject] = {}
        for pair, origin in found:
            key = (pair.db_id, pair.question, pair.earlier)
            if key not in seen or pair in leading:  # a turn is needed by the one after it
                subject = own.setdefault(pair.db_id, Subject(pair.db_id, source, origin, scratch))
                weight = 0 if key in seen else source.weight * min(1, FULL_SHARE / sizes[pair.db_id])
                subject.weights.setdefault(pair, weight)
                seen.add(key)
        subjects += own.values()
    return subjects


def _pairs(source: Source) -> Iterator[tuple[Pair, Dataset | CorpusDatabase]]:
    is_folder = source.path.is_dir()
    if not source.path.exists():
        raise SourceError(f"There is no {source.path}.")
    files = [source.path]
    if is_folder:
        files = [*sorted(source.path.glob("train*.json")), *source.path.glob("dialogues_train.json")]
    dataset = Dataset(source.database or (source.path if is_folder else source.path.parent))
    for pair in (pair for file in files for pair in read_pairs(file)):
        if not (pair.db_id or source.database or is_folder):
            raise SourceError(f"Say which database the questions in {source.path} are about, with --database.")
        yield pair, dataset
    for corpus in find_databases(source.path) if is_folder else ():
        yield from ((pair, corpus) for pair in corpus.pairs)
