"""Every label of the training corpus compiles to SQL that SQLite accepts."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import semql

FILES = sorted((Path(__file__).parents[2] / "corpus").glob("plain/*.tsv"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_label_compiles(path):
    ddl = path.with_suffix(".sql")
    schema = semql.Schema.load(ddl)
    lines = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]
    assert lines
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(ddl.read_text(encoding="utf-8"))
        for question, label in lines:
            assert question.strip()
            if label != "refuse":
                assert connection.execute(semql.to_sql(label, schema)).description, label
