from pathlib import Path

import pytest

from tests.compiler.engines import DuckDB, MySQL, Postgres, SQLite, read_script

SHOP = Path(__file__).with_name("shop.sql")
TYPES = Path(__file__).with_name("types.sql")


@pytest.fixture(scope="module")
def shop():
    engine = SQLite()
    engine.load(*read_script(SHOP))
    yield engine
    engine.close()


@pytest.fixture(scope="module", params=[SQLite, DuckDB, Postgres, MySQL], ids=lambda kind: kind.dialect)
def engine(request):
    engine = request.param()
    yield engine
    engine.close()
