import pytest

from tests.compiler.engines import unordered
from tests.database.conftest import connect, mariadb, postgres, sqlite, store, store_fixture  # noqa: F401
from tests.database.stores import DuckDB, MariaDB, Postgres

typed_store = store_fixture(Postgres, DuckDB)  # those with intervals and named enums
listing_store = store_fixture(Postgres, DuckDB, MariaDB)  # those that list their keywords


@pytest.fixture
def check(connect):  # noqa: F811
    """Runs each query on the store, and compares all their rows at once."""

    def checked(source, cases):
        database = connect(source)
        found = {query: unordered(database.run(query).rows) for query in cases}
        assert found == {query: unordered(rows) for query, rows in cases.items()}
        return database

    return checked
