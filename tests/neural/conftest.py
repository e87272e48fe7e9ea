import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import neural
import semql

BAKERY = Path(__file__).parents[2] / "examples" / "bakery.sql"


def make_database(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path


@pytest.fixture(scope="session")
def bakery_file(tmp_path_factory):
    return make_database(tmp_path_factory.mktemp("bakery") / "bakery.sqlite", BAKERY.read_text(encoding="utf-8"))


@pytest.fixture(scope="session")
def bakery(bakery_file):
    with semql.Database(bakery_file) as database:
        yield database


@pytest.fixture(scope="session")
def translator():
    return neural.Translator.load()
