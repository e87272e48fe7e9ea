"""`python -m neural.training.data.check FOLDER [NAME ...]` runs every label of a corpus on its rows."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import semql
from neural.linking.catalog import Catalog
from neural.search.vocabulary import Vocabulary, current_symbols
from neural.training.data.corpus.files import REFUSE, CorpusDatabase, find_databases
from neural.training.data.examples import Teacher
from semql import tree as t
from semql.errors import SemQLError


def problems(corpus: CorpusDatabase) -> Iterator[str]:
    """Empty tables, labels that fail or cannot be learned, and values that no cell holds."""
    with TemporaryDirectory() as folder, corpus.build(Path(folder)) as database:
        for table in database.schema.tables:
            if not database.run(t.Select((t.Star(t.TableRef(table.name)),), ranking=t.Order(limit=1))).rows:
                yield f"{table.name} has no rows: does its recipe break a constraint?"
        teacher = Teacher(Catalog(database.schema, database.values), database.values, Vocabulary(current_symbols()))
        for pair in corpus.pairs:
            try:
                label = None if pair.query == REFUSE else semql.parse(pair.query)
                if label:
                    database.run(label)
                    yield from (f"{pair.question}: no row has {test}" for test in _unmet(label, database))
                teacher.example(pair, label)
            except SemQLError as error:
                yield f"{pair.question}: {str(error).splitlines()[0]}"


def _unmet(label: t.Query, database: semql.Database) -> Iterator[t.Compare]:
    catalog = Catalog(database.schema)
    for node in label.walk():
        match node:
            case t.Compare("=", t.ColumnRef() as column, t.String(text)) if not any(map(str.isdigit, text)):
                is_text = all(catalog.kinds[item] == "text" for item in catalog.named_by([column]))
                if is_text and not database.run(t.Select((column,), node, t.Order(limit=1))).rows:
                    yield node


def main(folder: str, *names: str) -> int:
    found = 0
    for corpus in find_databases(Path(folder)):
        if names and corpus.name not in names:
            continue
        try:
            for problem in problems(corpus):
                found += 1
                print(f"{corpus.name}: {problem}")
        except SemQLError as error:
            found += 1
            print(f"{corpus.name}: {error}")
    print(f"{found} problems.")
    return min(found, 1)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
