"""Readers of schemas, one module a kind of source."""

from __future__ import annotations

import os

from semql.schema import Schema


def load_schema(source: str | os.PathLike[str]) -> Schema:
    """The schema that `Database(source)` has, inferred keys included."""
    from semql.database import Database

    with Database(source) as database:
        return database.schema
