from datetime import datetime
from itertools import count

import pytest

import semql
from tests.neural.conftest import make_database
from tests.neural.grounding.club import CLUB

NOW = datetime(2026, 7, 15, 17)


@pytest.fixture(scope="session")
def open_database(tmp_path_factory):
    """Opens a script as a SQLite file, or with `rows=False` as DDL."""
    folder, numbers, opened = tmp_path_factory.mktemp("grounding"), count(), []

    def open_(script, settings="", rows=True):
        path = folder / f"db{next(numbers)}"
        path.with_suffix(".semql.toml").write_text(settings, encoding="utf-8")
        path.with_suffix(".sql").write_text(script, encoding="utf-8")
        source = make_database(path.with_suffix(".sqlite"), script) if rows else path.with_suffix(".sql")
        opened.append(semql.Database(source, settings=path.with_suffix(".semql.toml")))
        return opened[-1]

    yield open_
    for database in opened:
        database.close()


@pytest.fixture(scope="session")
def settle(translator):
    """The candidate that a proposed query becomes, whatever the network itself would propose."""

    def settle_(database, question, proposed):
        return translator.candidates(question, database, today=NOW).maker.settle(semql.parse(proposed))

    return settle_


@pytest.fixture(scope="session")
def club(open_database):
    return open_database(CLUB)


@pytest.fixture(scope="session")
def answer(settle, club):
    """The first column of the rows, for a query that leaves nothing out and raises no doubt."""

    def answer_(question, proposed, database=club):
        candidate = settle(database, question, proposed)
        assert (candidate.left_out, candidate.findings.doubts) == ([], [])
        return sorted(row[0] for row in database.run_sql(candidate.sql).rows)

    return answer_
