"""A file that is replaced or altered while it is open."""

import os
import shutil
import sqlite3
from pathlib import PureWindowsPath

import pytest

import semql
from semql.database.engines.sqlite import read_only_uri
from tests.database.stores import SHOP, DuckDB, SQLite


def cities(database):
    return [match.value for match in database.values.search("cork or lima")]


@pytest.mark.parametrize(("kind", "put"), [(SQLite, os.replace), (SQLite, shutil.copyfile), (DuckDB, os.replace)])
def test_a_replaced_file_is_read_afresh(kind, put, connect, cache_folder, tmp_path_factory):
    old = kind(tmp_path_factory.mktemp("old")).execute(SHOP)
    new = kind(tmp_path_factory.mktemp("new")).execute(SHOP.replace("Cork", "Lima"))
    database, other = connect(old), connect(old)
    assert cities(database) == ["Cork"]
    put(new.path, old.path)
    assert database.run_sql("SELECT city FROM customer WHERE id = 3").rows == [("Lima",)]
    assert cities(database) == cities(other) == cities(connect(old)) == ["Lima"]


def test_a_renamed_column_is_an_error_and_not_its_old_name_in_every_row(sqlite, connect):
    database = connect(sqlite.execute('CREATE TABLE t ("Unit Price" REAL); INSERT INTO t VALUES (2.5)'))
    schema = database.schema
    sqlite.execute("INSERT INTO t VALUES (4)")
    assert database.schema is schema
    sqlite.execute('ALTER TABLE t RENAME "Unit Price" TO price')
    with pytest.raises(semql.UnknownNameError):
        database.run('select t."Unit Price"')
    assert database.run("select t.price").rows == [(2.5,), (4.0,)]


def test_a_file_on_a_windows_share_has_no_host_in_its_uri():
    assert read_only_uri(PureWindowsPath(r"\\nas\data\a b.db").as_uri()) == "file:////nas/data/a%20b.db?mode=ro"
    assert read_only_uri("file:///C:/a.db") == "file:///C:/a.db?mode=ro"


def test_sqlite_is_opened_as_python_3_15_requires(sqlite, connect, monkeypatch):
    sqlite.execute(SHOP)
    real = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda database, /, **options: real(database, **options))
    assert connect(sqlite).run("select count(customer.*)").rows == [(4,)]
