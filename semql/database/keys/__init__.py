"""Foreign keys that nobody declared. A false key is worse than none."""

from __future__ import annotations

from semql.database.engines.base import Engine
from semql.database.keys.composite import composite_keys
from semql.database.keys.connections import Connections
from semql.database.keys.rows import KeyRows
from semql.database.keys.single import SMALL, SingleKeys
from semql.schema import ForeignKey, Schema

SECONDS = 1.0  # for reading rows; after that, names and types decide
SMALL_SECONDS = 3.0  # where values alone are tried too


def infer_foreign_keys(schema: Schema, engine: Engine | None = None) -> list[ForeignKey]:
    """Keys between tables that the schema's own keys leave unconnected. With an engine, the rows must agree."""
    tables = [table for table in schema.tables if not table.is_view] or list(schema.tables)
    connections, is_small = Connections(schema), len(tables) <= SMALL
    if not is_small and connections.are_all_connected(tables):
        return []
    finder = SingleKeys(schema, tables, connections, KeyRows(engine, SMALL_SECONDS if is_small else SECONDS))
    single = {table: finder.keys_from(table) for table in tables}
    keys: list[ForeignKey] = []
    for table, composite in composite_keys(finder, single).items():
        replaced = {name for found in composite if found.replaces_parts for name in found.key.columns}
        keys += (found.key for found in composite)
        keys += (key for key in single[table] if key.columns[0] not in replaced)
    return keys
