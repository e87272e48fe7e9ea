"""Which columns hold passwords, hashes, tokens, API keys, or identity and card numbers."""

from __future__ import annotations

import threading
from collections.abc import Collection, Hashable, Mapping
from typing import Any

from semql.database.engines.base import Engine
from semql.database.lineage import Lineage, Place, place_of
from semql.database.probes import filled_cells
from semql.database.secrets.contents import JUDGED, holds_secrets
from semql.database.secrets.names import is_secret_name
from semql.schema import Column, Schema, Table

SECONDS = 1.0  # for a look at one column
CONVINCING = 20  # cells; a column that has shown fewer is looked at again when the data changes


class Secrets:
    """Names are judged at once, and cells whenever they are read. A view's column is secret if its source is.

    `overruled` is what the settings say. Without an engine, no cell is read.
    """

    def __init__(
        self, schema: Schema, lineage: Lineage, overruled: Mapping[Place, bool], engine: Engine | None
    ) -> None:
        self._lineage, self._engine = lineage, engine
        self.cleared = frozenset(place for place, is_secret in overruled.items() if not is_secret)
        self._columns = {
            place_of(table, column): (table, column) for table in schema.tables for column in table.columns
        }
        self._secret: set[Place] = set()
        self._judged: set[Place] = set()
        self._looked_at: dict[Place, Hashable] = {}  # with the version of the data
        self._lock = threading.Lock()
        named = {place for place, (table, c) in self._columns.items() if is_secret_name(c.name, c.kind, table.name)}
        self._add(named | overruled.keys() | lineage.outside_sources(is_secret_name))

    def _add(self, places: set[Place]) -> None:
        with self._lock:
            new = places - self.cleared - self._secret
            self._secret |= new | self._lineage.derived_from(new, stop_at=self.cleared)

    def is_known(self, table: Table, column: Column) -> bool:
        """Whether the column is secret by what has been seen so far."""
        return place_of(table, column) in self._secret

    def judge(self, table: Table, column: Column, cells: Collection[Any]) -> bool:
        """Whether the column is secret, now that these cells of it have been read."""
        place = place_of(table, column)
        if _may_show_in_cells(column) and holds_secrets(column.name, table.name, cells):
            self._add({place})
        if len(cells) >= CONVINCING:
            self._judged.add(place)
        return place in self._secret

    def is_secret(self, table: Table, column: Column) -> bool:
        """Reads cells of the column, and of its sources, where too few have been seen."""
        place = place_of(table, column)
        if self._engine and place not in self.cleared and place not in self._secret:
            version = self._engine.data_version()
            for source in (*self._lineage.sources_of(place), place):
                self._look_at(source, self._engine, version)
        return place in self._secret

    def look_everywhere(self) -> None:
        """Reads cells of each column of which too few have been seen since the data last changed."""
        if self._engine:
            version = self._engine.data_version()
            for place in self._columns:
                if place not in self.cleared:
                    self._look_at(place, self._engine, version)

    def known(self) -> frozenset[Place]:
        with self._lock:
            return frozenset(self._secret)

    def _look_at(self, place: Place, engine: Engine, version: Hashable) -> None:
        is_current = place in self._looked_at and self._looked_at[place] == version
        if is_current or place in self._judged or place in self._secret or place not in self._columns:
            return
        table, column = self._columns[place]
        if _may_show_in_cells(column):
            self.judge(table, column, filled_cells(engine, table, column, JUDGED, SECONDS))
        self._looked_at[place] = version


def _may_show_in_cells(column: Column) -> bool:
    return column.kind in ("text", "other", "integer", "number")
