import os
from pathlib import Path

import pytest

from tests.compiler.engines import DuckDB, MySQL, Postgres, Spark, SQLite, read_script

ENGINES = [Spark] if os.environ.get("SEMQL_TEST_SPARK") else [SQLite, Postgres, MySQL, DuckDB]


@pytest.fixture(scope="module", params=ENGINES, ids=lambda kind: kind.dialect)
def engine(request):
    opened = request.param()
    yield opened
    opened.close()


@pytest.fixture(scope="session")
def clinic_data():
    return read_script(Path(__file__).with_name("clinic.sql"))


@pytest.fixture(scope="session")
def schema(clinic_data):
    return clinic_data[0]


@pytest.fixture(scope="module")
def clinic(engine, clinic_data):
    engine.load(*clinic_data)
    return engine
