"""Foreign keys as a source declares them, by name, and the schema that they make."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from semql.errors import UnknownNameError
from semql.schema import ForeignKey, Schema, Table


class DeclaredKey(NamedTuple):
    """With no `references`, the key points to the parent's primary key."""

    child: Table
    columns: Sequence[str]
    parent: str
    references: Sequence[str] = ()
    namespace: str | None = None


def assemble(tables: Iterable[Table], keys: Iterable[DeclaredKey], dialect: str, default_namespace: str = "") -> Schema:
    """A schema of these tables. A key whose table or columns do not exist is left out."""
    bare = Schema(tables)
    return Schema(bare.tables, filter(None, (_resolve(key, bare) for key in keys)), dialect, default_namespace)


def _resolve(key: DeclaredKey, schema: Schema) -> ForeignKey | None:
    try:
        parent = schema.table(key.parent, key.namespace)
        columns = tuple(key.child.column(name).name for name in key.columns)
        references = tuple(parent.column(name).name for name in key.references or parent.primary_key)
    except UnknownNameError:
        return None
    fits = parent.namespace == key.namespace and len(columns) == len(references) > 0
    points_at_itself = parent is key.child and columns == references
    return ForeignKey(key.child, columns, parent, references) if fits and not points_at_itself else None
