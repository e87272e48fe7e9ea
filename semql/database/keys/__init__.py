"""Foreign keys that nobody declared."""

from __future__ import annotations

from semql.database.engines.base import Engine
from semql.schema import ForeignKey, Schema, Table


def infer_keys(schema: Schema, engine: Engine | None = None) -> list[ForeignKey]:
    """Keys between tables that the schema's own keys leave unconnected. With an engine, the rows must agree."""
    tables = [table for table in schema.tables if not table.is_view] or list(schema.tables)
    group = _groups(schema)
    if len({group[table] for table in tables}) == 1 and schema.foreign_keys:
        return []
    from semql.database.keys.inference import Inference

    return list(Inference(schema, tables, group, engine).keys())


def _groups(schema: Schema) -> dict[Table, Table]:
    """For each table, one that stands for all that its keys connect it to."""
    group: dict[Table, Table] = {}
    for root in schema.tables:
        waiting = [root]
        while waiting:
            if (table := waiting.pop()) not in group:
                group[table] = root
                waiting += [key.parent for key in schema.keys_from(table)] + [k.child for k in schema.keys_to(table)]
    return group
