"""A schema as text, as JSON data, or as a Mermaid diagram of its keys."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from semql.display.escaping import printable
from semql.schema import Column, ForeignKey, Schema, Table


def _origin(key: ForeignKey) -> str:
    return "inferred" if key.inferred else "declared"


def _remarks(named: Table | Column) -> str:
    also = ", ".join(filter(None, (named.readable, *named.synonyms)))
    remarks = "; ".join(filter(None, (also and f"also called {also}", " ".join(named.comment.split()))))
    return remarks and f"  -- {remarks}"


def _lines(schema: Schema) -> Iterator[str]:
    for table in schema.tables:
        yield table.full_name + " (view)" * table.is_view + _remarks(table)
        width = max(len(column.name) for column in table.columns)
        for column in table.columns:
            role = "  primary key" if column.name in table.primary_key else "" if column.nullable else "  not null"
            yield f"  {column.name:{width}}  {column.declared_type.lower()}{role}".rstrip() + _remarks(column)
        yield ""
    yield "Foreign keys" if schema.foreign_keys else "No foreign keys"
    yield from (f"  {key}  {_origin(key)}" for key in schema.foreign_keys)


def as_text(schema: Schema) -> str:
    return "\n".join(map(printable, _lines(schema)))


def _naming(named: Table | Column) -> dict[str, Any]:
    return {"name": named.name, "readable": named.readable, "synonyms": named.synonyms, "comment": named.comment}


def as_data(schema: Schema) -> dict[str, Any]:
    tables = [
        _naming(table)
        | {"schema": table.namespace, "view": table.is_view, "primary_key": table.primary_key, "unique": table.unique}
        | {
            "columns": [
                _naming(c) | {"type": c.declared_type, "kind": c.kind, "nullable": c.nullable} for c in table.columns
            ]
        }
        for table in schema.tables
    ]
    keys = [
        {"table": key.child.full_name, "columns": key.columns}
        | {"parent": key.parent.full_name, "references": key.references, "origin": _origin(key)}
        for key in schema.foreign_keys
    ]
    return {"dialect": schema.dialect, "tables": tables, "foreign_keys": keys}


def _label(text: str) -> str:
    """A quoted label in which every mark is an entity code, so that no name is read as Mermaid, Markdown or HTML."""
    return '"' + re.sub(r"[^\w .,]", lambda found: f"#{ord(found[0])};", printable(text)) + '"'


def as_mermaid(schema: Schema) -> str:
    """Arrows point from child to parent, and are dotted for inferred keys."""
    nodes = {table: f"t{number}" for number, table in enumerate(schema.tables)}
    lines = [f"{node}[{_label(table.full_name)}]" for table, node in nodes.items()]
    lines += [
        f"{nodes[key.child]} {'-.->' if key.inferred else '-->'}|{_label(', '.join(key.columns))}| {nodes[key.parent]}"
        for key in schema.foreign_keys
    ]
    return "\n  ".join(["flowchart LR", *lines])
