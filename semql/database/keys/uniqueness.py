"""Columns that inferred keys point to, and that the rows show to be unique though nothing declares it.

The compiler needs no guard against repeated rows when it joins to one, so the count is repeated when the data changes.
"""

from __future__ import annotations

import time
from dataclasses import replace

from semql.database.engines.base import Engine
from semql.database.keys.rows import KeyRows
from semql.schema import Schema, Table

SECONDS = 1.0


class CountedUniqueness:
    def __init__(self, schema: Schema, engine: Engine | None) -> None:
        keys = (key for key in schema.foreign_keys if key.inferred and len(key.references) == 1)
        undeclared = [
            (key.parent, key.references[0])
            for key in keys
            if key.references not in (key.parent.primary_key, *key.parent.unique)
        ]
        self._engine = engine
        self._version = engine.data_version() if engine and undeclared else None
        self._checked = time.monotonic()
        self._columns = self._unique_among(list(dict.fromkeys(undeclared)))

    def _unique_among(self, columns: list[tuple[Table, str]]) -> list[tuple[Table, str]]:
        rows = KeyRows(self._engine, SECONDS)
        return [(table, name) for table, name in columns if rows.is_unique(table, name)]

    def added_to(self, schema: Schema) -> Schema:
        tables = {table: table for table in schema.tables}
        for table, name in self._columns:
            tables[table] = replace(tables[table], unique=(*tables[table].unique, (name,)))
        return schema.with_tables(tables)

    def still_holds(self) -> bool:
        if not self._columns or not self._engine or time.monotonic() - self._checked < self._engine.poll_seconds:
            return True
        version, self._checked = self._engine.data_version(), time.monotonic()
        if version != self._version and self._unique_among(self._columns) != self._columns:
            return False
        self._version = version
        return True
