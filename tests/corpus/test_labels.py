"""Every label of the corpus compiles. `python -m neural.training.data.check corpus` also runs them on rows."""

from pathlib import Path

import pytest

import semql
from neural.training.data.corpus.files import REFUSE, find_databases

DATABASES = find_databases(Path(__file__).parents[2] / "corpus")


def test_names_are_unique():
    assert len({corpus.name for corpus in DATABASES}) == len(DATABASES)


@pytest.mark.parametrize("corpus", DATABASES, ids=lambda corpus: corpus.name)
def test_labels_compile(corpus, tmp_path):
    has_keys = "references" in corpus.path.with_suffix(".sql").read_text(encoding="utf-8").lower()
    database = semql.Database(corpus.path.with_suffix(".sql")) if has_keys else corpus.build(tmp_path)
    failures = []
    for pair in corpus.pairs:
        try:
            assert pair.query == REFUSE or semql.to_sql(pair.query, database.schema).startswith(("SELECT", "WITH"))
        except semql.SemQLError as error:
            failures.append(f"{pair.question}: {error}")
    assert not failures
