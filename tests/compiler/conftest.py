from pathlib import Path

import pytest

from tests.compiler.engines import DuckDB, MySQL, Postgres, SQLite, read_script


@pytest.fixture(scope="module", params=[SQLite, Postgres, MySQL, DuckDB], ids=lambda kind: kind.dialect)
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
