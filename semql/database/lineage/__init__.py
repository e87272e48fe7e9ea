"""Which columns each column of a view is computed from, so that a view exposes nothing hidden or secret.

    CREATE VIEW login AS SELECT u.email AS who, lower(u.password) AS proof, count(u.ssn) AS n FROM users u

gives `who` the source users.email, `proof` users.password, and `n` none. Where a query cannot be followed, every column
that it may read counts as a source.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterable

from semql.database.lineage.places import Place, place_of
from semql.schema import Schema, Table

__all__ = ["Lineage", "Place", "place_of"]


class Lineage:
    """A view's query is parsed only when it names a table that is asked about."""

    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._views = {table.full_name: table for table in schema.tables if table.is_view}
        self._texts = {view: _unquoted(view.view_sql) for view in self._views.values()}
        self._table_names = {table.full_name: _unquoted(table.name) for table in schema.tables}
        self._traced: dict[Table, dict[Place, set[Place]]] = {}

    def sources_of(self, place: Place) -> set[Place]:
        """The columns that a view's column is computed from, through any number of views."""
        found: set[Place] = set()
        waiting = [place]
        while waiting:
            current = waiting.pop()
            if view := self._views.get(current.table):
                new = self._direct_sources(view).get(current, set()) - found
                found |= new
                waiting += new
        return found

    def derived_from(self, places: set[Place], stop_at: Container[Place] = ()) -> set[Place]:
        """The columns of views that are computed from any of these, other than through a column to `stop_at`."""
        found: set[Place] = set()
        while places:
            names = {self._table_names.get(place.table, "") for place in places}
            places = {
                place
                for view, text in self._texts.items()
                if not text or any(name in text for name in names)
                for place, sources in self._direct_sources(view).items()
                if not sources.isdisjoint(places) and place not in found and place not in stop_at
            }
            found |= places
        return found

    def views_reading(self, tables: Iterable[str], stop_at: Container[str] = ()) -> set[str]:
        """The full names of the views whose query names one of the tables, or such a view, or cannot be read."""
        found: set[str] = set()
        names = {self._table_names[table] for table in tables}
        while names:
            mention = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, names))})(?!\w)")
            new = {view.full_name for view, text in self._texts.items() if not text or mention.search(text)}
            new = {view for view in new - found if view not in stop_at}
            found |= new
            names = {self._table_names[view] for view in new}
        return found

    def outside_sources(self, is_wanted: Callable[[str], bool]) -> set[Place]:
        """The columns with a wanted name that views read from tables outside the schema."""
        views = [view for view in self._texts if any(map(is_wanted, set(re.findall(r"\w+", view.view_sql))))]
        sources = {source for view in views for found in self._direct_sources(view).values() for source in found}
        return {source for source in sources if source.table not in self._table_names and is_wanted(source.column)}

    def _direct_sources(self, view: Table) -> dict[Place, set[Place]]:
        if view not in self._traced:
            places = [place_of(view, column) for column in view.columns]
            self._traced[view] = dict(zip(places, self._trace(view), strict=True))
        return self._traced[view]

    def _trace(self, view: Table) -> list[set[Place]]:
        from semql.database.lineage.tracing import trace_query  # loads sqlglot's optimizer

        others = [table for table in self._schema.tables if table is not view]
        if not view.view_sql:  # the user may not read it, so only a namesake gives a source away
            return [_places(others, column.name.casefold().__eq__) for column in view.columns]
        traced = trace_query(view.view_sql, self._schema, view.namespace)
        if traced is not None and len(traced) == len(view.columns):
            return traced
        text = self._texts[view]
        read = [table for table in others if self._table_names[table.full_name] in text]
        everything = _places(read, lambda name: "*" in text or _unquoted(name) in text)
        return [everything for _ in view.columns]


def _places(tables: Iterable[Table], is_wanted: Callable[[str], bool]) -> set[Place]:
    return {place_of(table, c) for table in tables for c in table.columns if is_wanted(c.name.casefold())}


def _unquoted(text: str) -> str:
    """So that a name is found in SQL however it is quoted."""
    return re.sub(r"[\"'`]", "", text).casefold()
