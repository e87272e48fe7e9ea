"""Where a path stands, and where `->` can lead from there."""

from __future__ import annotations

from typing import NamedTuple

from semql import tree as t
from semql.compiler.routing.routes import keys_of
from semql.schema import Column, Schema, Table


class Stop(NamedTuple):
    """A column, or a field of a JSON column, which has no table."""

    table: Table | None
    column: Column


def stop_at(reference: t.ColumnRef | t.Path, schema: Schema) -> Stop:
    if isinstance(reference, t.ColumnRef):
        table = schema.table(reference.table, reference.namespace)
        return Stop(table, table.column(reference.name))
    unknown = Stop(None, Column(reference.name))
    return next_stop(stop_at(reference.key, schema), reference.name, schema) or unknown


def next_stops(stop: Stop, schema: Schema) -> list[Stop]:
    keys = keys_of(schema, stop.table, stop.column.name) if stop.table else []
    if len(keys) == 1:
        return [Stop(keys[0].parent, column) for column in keys[0].parent.columns]
    return [Stop(None, Column(name, kind)) for name, kind in stop.column.json_fields]


def next_stop(stop: Stop, name: str, schema: Schema) -> Stop | None:
    alike = [found for found in next_stops(stop, schema) if found.column.name.casefold() == name.casefold()]
    return min(alike, key=lambda found: found.column.name != name, default=None)
