from contextlib import ExitStack

import pytest

import semql
from tests.database.scripted import decodes  # noqa: F401
from tests.database.stores import DuckDB, MariaDB, Postgres, SQLite


def store_fixture(*kinds):
    @pytest.fixture(params=kinds, ids=lambda kind: kind.__name__)
    def fixture(request, tmp_path):
        made = request.param(tmp_path)
        yield made
        made.drop()

    return fixture


store = store_fixture(SQLite, DuckDB, Postgres, MariaDB)
live = store_fixture(SQLite, Postgres, MariaDB)  # those that can be written to while they are open
server = store_fixture(Postgres, MariaDB)
sqlite, duckdb, postgres, mariadb = map(store_fixture, (SQLite, DuckDB, Postgres, MariaDB))


@pytest.fixture
def connect():
    """Opens a store, or any other source, until the test ends."""
    with ExitStack() as stack:
        yield lambda source, **options: stack.enter_context(
            semql.Database(getattr(source, "source", source), **options)
        )


@pytest.fixture
def cache_folder(tmp_path_factory, monkeypatch):
    """The cache's folder, with every file counted as large."""
    root = tmp_path_factory.mktemp("cache")
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name, **_: root / name)
    monkeypatch.setattr("semql.database.cell_index.cache.SMALLEST", 0)
    return root / "semql" / "cells"


@pytest.fixture
def write(tmp_path):
    def written(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return written
