"""A database as it may be shown to a reader who is not trusted with its secrets or its filtered rows."""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable
from functools import partial

from semql.compiler import check_definition, check_filter
from semql.database import Database
from semql.database.lineage import Lineage, Place
from semql.database.loading import Loaded
from semql.database.settings.tables import without_columns
from semql.errors import SemQLError
from semql.schema import Schema, Table


class GuardedDatabase(Database):
    """Its schema also lacks the secret columns, and the views that would show rows that a standing filter excludes.

    So nothing that is compiled against the schema can reach them. `run_sql` and `stream_sql` still can.
    """

    _guarded: Loaded | None = None
    _made_from: tuple[Schema, frozenset[Place]] | None = None
    _looked_at: tuple[Schema, Hashable] | None = None
    _next_look = 0.0

    @property
    def withheld(self) -> list[str]:
        """The tables and views that an unguarded reader would have, and this one does not."""
        shown = {table.full_name for table in self.schema.tables}
        return [table.full_name for table in self._loaded.schema.tables if table.full_name not in shown]

    def _current(self) -> Loaded:
        """New rows may give a column away as a secret, which is hidden from then on."""
        with self._lock:
            loaded = super()._current()
            is_new = self._looked_at is None or self._looked_at[0] is not loaded.schema
            if not self._is_closed and (is_new or time.monotonic() >= self._next_look):
                state = loaded.schema, self._engine.data_version()
                if state != self._looked_at:
                    loaded.secrets.look_everywhere()
                self._looked_at, self._next_look = state, time.monotonic() + self._engine.poll_seconds
            made_from = loaded.schema, loaded.secrets.known()
            if self._guarded is None or made_from != self._made_from:
                self._guarded = loaded._replace(schema=_guarded(*made_from, loaded.lineage))
                self._made_from, self._index = made_from, None
            return self._guarded


def _guarded(schema: Schema, secrets: frozenset[Place], lineage: Lineage) -> Schema:
    filtered = {table.full_name for table in schema.tables if table.filter}
    bypassing = lineage.views_reading(filtered, stop_at=filtered)
    tables = {table: without_columns(table, set(secrets)) for table in schema.tables}
    schema = _only(schema, {old: new for old, new in tables.items() if new.columns and new.full_name not in bypassing})

    # A filter that needs what is now hidden cannot be applied, so its table goes too, and that may break another.
    while broken := [table for table in schema.tables if table.filter and _fails(partial(check_filter, table, schema))]:
        schema = _only(schema, {table: table for table in schema.tables if table not in broken})
    return schema


def _only(schema: Schema, tables: dict[Table, Table]) -> Schema:
    """The schema with these tables, and the definitions that need no others."""
    schema = schema.with_tables(tables)
    unfiltered = schema.without_filters()
    usable = [name for name in schema.definitions if not _fails(partial(check_definition, name, unfiltered))]
    return schema.with_definitions({name: schema.definitions[name] for name in usable})


def _fails(check: Callable[[], None]) -> bool:
    try:
        check()
    except SemQLError:
        return True
    return False
