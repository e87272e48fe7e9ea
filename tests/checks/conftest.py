import pytest

import semql
from tests.checks.shop import SHOP
from tests.database.stores import DuckDB, MariaDB, Postgres, SQLite


@pytest.fixture(scope="package", params=[SQLite, DuckDB, Postgres, MariaDB], ids=lambda kind: kind.__name__)
def shop(request, tmp_path_factory):
    store = request.param(tmp_path_factory.mktemp("checks")).execute(SHOP)
    with semql.Database(store.source) as database:
        yield database
    store.drop()


@pytest.fixture
def opened(tmp_path):
    """Opens a SQLite database that a script makes, with these settings."""
    databases = []

    def open_one(script, settings="", **options):
        (tmp_path / "store.semql.toml").write_text(settings)
        databases.append(semql.Database(SQLite(tmp_path).execute(script).source, **options))
        return databases[-1]

    yield open_one
    for database in databases:
        database.close()
