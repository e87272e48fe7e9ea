from pathlib import Path

import pytest

from tests.compiler.engines import SQLite, read_script

SHOP = Path(__file__).with_name("shop.sql")


@pytest.fixture(scope="module")
def shop():
    engine = SQLite()
    engine.load(*read_script(SHOP))
    yield engine
    engine.close()
