import pytest
from click.testing import CliRunner

from semql.cli import main
from tests.database.scripted import decodes  # noqa: F401
from tests.database.stores import SHOP, SQLite


@pytest.fixture
def shop(tmp_path, monkeypatch):
    """The working folder holds this database, `store.sqlite`, and nothing else."""
    monkeypatch.chdir(tmp_path)
    return SQLite(tmp_path).execute(SHOP)


@pytest.fixture
def cli(shop):
    """Runs `semql`. An exception, which a user would see as a traceback, fails the test."""
    return lambda *arguments, input=None: CliRunner().invoke(main, arguments, input, catch_exceptions=False)
