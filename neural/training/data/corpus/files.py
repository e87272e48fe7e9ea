"""One database of a corpus folder, as its files describe it."""

from __future__ import annotations

import sqlite3
import tomllib
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

import semql
from neural.datasets import Pair, read_text
from neural.training.data.corpus.rows import fill
from semql.errors import SemQLError, SourceError

TODAY = datetime(2026, 10, 20, 12)
REFUSE = "refuse"
_FOLLOWS = "> "


@dataclass(frozen=True)
class CorpusDatabase:
    """`path` is that of its `.tsv` file."""

    path: Path

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def files(self) -> list[Path]:
        return [
            file for end in (".tsv", ".sql", ".toml", ".semql.toml") if (file := self.path.with_suffix(end)).exists()
        ]

    @cached_property
    def pairs(self) -> list[Pair]:
        pairs: list[Pair] = []
        for line in filter(str.strip, read_text(self.path).splitlines()):
            question, _, label = line.removeprefix(_FOLLOWS).partition("\t")
            earlier = pairs[-1] if pairs and line.startswith(_FOLLOWS) else None
            pairs.append(
                Pair(self.name, " ".join(question.split()), label.strip(), kind=self.path.parent.name, earlier=earlier)
            )
        return pairs

    @cached_property
    def recipe(self) -> dict[str, Any]:
        path = self.path.with_suffix(".toml")
        try:
            return tomllib.loads(read_text(path)) if path.exists() else {}
        except tomllib.TOMLDecodeError as error:
            raise SourceError(f"{path}: {error}") from None

    def build(self, folder: Path) -> semql.Database:
        """Makes the rows, in a SQLite file in that folder."""
        file, script = folder / f"{self.name}.sqlite", self.path.with_suffix(".sql")
        labels = []
        for pair in self.pairs:
            with suppress(SemQLError):
                labels.append(semql.parse(pair.query))
        try:
            with closing(sqlite3.connect(":memory:")) as rows, closing(sqlite3.connect(file)) as saved:
                rows.executescript(read_text(script))
                fill(
                    rows,
                    semql.Database(script, infer_keys=False).schema,
                    self.recipe.get("rows", {}),
                    labels,
                    self.name,
                )
                rows.commit()
                rows.backup(saved)
        except sqlite3.Error as error:
            raise SourceError(f"{script}: {error}") from None
        settings = self.path.with_suffix(".semql.toml")
        return semql.Database(file, settings=settings if settings.exists() else None)


def find_databases(folder: Path) -> list[CorpusDatabase]:
    return [CorpusDatabase(path) for path in sorted(folder.rglob("*.tsv")) if path.with_suffix(".sql").exists()]
