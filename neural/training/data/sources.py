"""Training files to examples. What cannot be learned is listed with its reason."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

import semql
from neural.datasets import Dataset, Pair, read_pairs, read_text
from neural.linking.catalog import Catalog
from neural.search.vocabulary import Vocabulary
from neural.training.data.examples import Example, make_example
from neural.training.data.labels import label
from neural.training.data.synthetic import synthesize
from semql.database.cell_index import ValueIndex
from semql.errors import SemQLError, SourceError
from semql.schema import Schema

FULL_SHARE = 200  # pairs; a database with more in one file weighs no more than this many
SYNTHETIC_WEIGHT = 0.35  # so that a long run meets each sampled pair only a few times


class Source(NamedTuple):
    """A folder or file of pairs. A file's questions are about `database`."""

    path: Path
    weight: float = 1.0
    database: str | None = None


class Entry(NamedTuple):
    pair: Pair
    about: semql.Database | Schema
    weight: float
    is_semql: bool = False

    @property
    def schema(self) -> Schema:
        return self.about if isinstance(self.about, Schema) else self.about.schema

    @property
    def is_refusal(self) -> bool:
        return self.is_semql and self.pair.query == "refuse"


@dataclass
class Prepared:
    examples: list[Example] = field(default_factory=list)
    skipped: list[tuple[Pair, str]] = field(default_factory=list)


def is_held_out(db_id: str, one_in: int) -> bool:
    return one_in > 0 and zlib.crc32(db_id.encode()) % one_in == 0


def read_entries(sources: Sequence[Source]) -> list[Entry]:
    """Every pair once, with the weight of the first source that holds it."""
    entries: dict[tuple[str, str], Entry] = {}
    for source in sources:
        found = list(_entries(source))
        if not found:
            raise SourceError(
                f"{source.path} holds no training pairs: expected train*.json, or .tsv beside .sql files."
            )
        sizes = Counter(entry.pair.db_id for entry in found)
        for entry in found:
            weight = source.weight * min(1, FULL_SHARE / sizes[entry.pair.db_id])
            if source.database:  # in a file that grows by corrections, the last word counts
                entries.pop((entry.pair.db_id, entry.pair.question), None)
            entries.setdefault((entry.pair.db_id, entry.pair.question), entry._replace(weight=weight))
    return list(entries.values())


def _entries(source: Source) -> Iterator[Entry]:
    is_folder = source.path.is_dir()
    if not source.path.exists():
        raise SourceError(f"There is no {source.path}.")
    files = sorted(source.path.glob("train*.json")) if is_folder else [source.path]
    dataset = Dataset(source.database or (source.path if is_folder else source.path.parent))
    for pair in (pair for file in files for pair in read_pairs(file)):
        if not (pair.db_id or source.database or is_folder):
            raise SourceError(f"Say which database the questions in {source.path} are about, with --database.")
        yield Entry(pair, dataset.source(pair.db_id), 1)
    for file in sorted(source.path.rglob("*.tsv")) if is_folder else ():
        schema = Schema.load(file.with_suffix(".sql"))
        for line in filter(str.strip, read_text(file).splitlines()):
            question, _, text = line.partition("\t")
            yield Entry(Pair(file.stem, question, text), schema, 1, is_semql=True)


def prepare(entries: Sequence[Entry], vocabulary: Vocabulary, synthetic: float = 0, seed: int = 0) -> Prepared:
    """`synthetic` is the weight of sampled pairs, as a share of the real ones'."""
    prepared = Prepared()
    catalogs: dict[Schema, Catalog] = {}
    rows: dict[Catalog, ValueIndex | None] = {}
    labels: dict[tuple[str, str], semql.tree.Query] = {}
    for entry in tqdm(entries, "Reading pairs", leave=False, disable=None):
        pair, about, schema = entry.pair, entry.about, entry.schema
        values = None if isinstance(about, Schema) or not about.has_rows else about.values
        if schema not in catalogs:
            catalogs[schema] = Catalog(schema, values)
            rows[catalogs[schema]] = values
        try:
            if not entry.is_refusal and (pair.db_id, pair.query) not in labels:
                labels[pair.db_id, pair.query] = (
                    semql.parse(pair.query) if entry.is_semql else label(pair.query, schema)
                )
            query = labels.get((pair.db_id, pair.query))
            example = make_example(pair.question, query, catalogs[schema], values, vocabulary)
            prepared.examples.append(replace(example, weight=entry.weight))
        except SemQLError as error:
            prepared.skipped.append((pair, str(error)))
    count = int(synthetic * sum(example.weight for example in prepared.examples) / SYNTHETIC_WEIGHT)
    sampled = islice(synthesize(list(prepared.examples), rows, vocabulary, seed), count)
    prepared.examples += (replace(example, weight=SYNTHETIC_WEIGHT) for example in sampled)
    return prepared
