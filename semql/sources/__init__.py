"""Readers of schemas, one module a kind of source."""

from __future__ import annotations

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from semql.schema import Schema
from semql.sources.sqlite import read_sqlite


def load_schema(source: str | os.PathLike[str]) -> Schema:
    path = Path(source)
    is_ddl = path.suffix.lower() == ".sql"
    with closing(sqlite3.connect(":memory:" if is_ddl else path.resolve().as_uri() + "?mode=ro", uri=True)) as opened:
        if is_ddl:
            opened.executescript(path.read_text(encoding="utf-8-sig"))
        return read_sqlite(opened)
