"""The schema in a `.sql` file of DDL."""

from __future__ import annotations

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from semql.schema import Schema
from semql.sources.sqlite import read_sqlite


def read_ddl(path: Path, namespaces: Sequence[str]) -> Schema:
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        connection.executescript(path.read_text(encoding="utf-8-sig"))
        return read_sqlite(connection)
