from pathlib import Path

import pytest

from tests.compiler.conftest import engine as engine
from tests.compiler.engines import SQLite, read_script

SHOP = Path(__file__).with_name("shop.sql")
TYPES = Path(__file__).with_name("types.sql")


@pytest.fixture(scope="module")
def shop():
    opened = SQLite()
    opened.load(*read_script(SHOP))
    yield opened
    opened.close()
