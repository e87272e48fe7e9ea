"""A schema as text, as JSON data, or as a Mermaid diagram of its keys."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from semql.display.escaping import printable
from semql.printer import quote
from semql.schema import Column, ForeignKey, Schema, Table

_MOST_LISTED = 12  # of a column's values or fields, in text


def schema_text(schema: Schema) -> str:
    lines = [line for table in schema.tables for line in _table_lines(table)]
    if schema.definitions:
        lines += ["Definitions", *(f"  {line}" for line in definition_lines(schema)), ""]
    lines.append("Foreign keys" if schema.foreign_keys else "No foreign keys")
    lines += map(_key_line, schema.foreign_keys)
    return "\n".join(map(printable, lines))


def definition_lines(schema: Schema) -> list[str]:
    return [f"{quote(name, bare=True)} = {meaning}" for name, meaning in schema.definitions.items()]


def _table_lines(table: Table) -> Iterator[str]:
    name = f"{table.full_name} (view)" if table.is_view else table.full_name
    yield name + _remarks(table, [f"only rows where {table.filter}"] if table.filter else [])
    width = max(len(column.name) for column in table.columns)
    for column in table.columns:
        line = f"  {column.name:{width}}  {column.declared_type.lower()}"
        if column.name in table.primary_key:
            line += "  primary key"
        elif not column.nullable:
            line += "  not null"
        yield line.rstrip() + _remarks(column, list(_facts(column)))
    yield ""


def _facts(column: Column) -> Iterator[str]:
    if column.secret:
        yield "secret"
    if column.unit:
        yield f"in {column.unit}"
    if column.codes:
        yield _some([f"{code} = {label}" for code, label in column.codes])
    elif column.choices:
        yield f"one of {_some(list(column.choices))}"
    if column.json_fields:
        yield f"fields {_some([name for name, _ in column.json_fields])}"


def _some(texts: list[str]) -> str:
    listed = ", ".join(texts[:_MOST_LISTED])
    return listed if len(texts) <= _MOST_LISTED else f"{listed} and {len(texts) - _MOST_LISTED} more"


def _remarks(named: Table | Column, facts: list[str]) -> str:
    also = ", ".join(filter(None, (named.readable, *named.synonyms)))
    remarks = "; ".join(filter(None, (also and f"also called {also}", *facts, " ".join(named.comment.split()))))
    return remarks and f"  -- {remarks}"


def _origin(key: ForeignKey) -> str:
    return "inferred" if key.inferred else "declared"


def _key_line(key: ForeignKey) -> str:
    line = f"  {key}  {_origin(key)}"
    if key.doubtful:
        line += ", doubtful"
    return f"{line}, where {key.when[0]} = {key.when[1]!r}" if key.when else line


def schema_data(schema: Schema) -> dict[str, Any]:
    return {
        "dialect": schema.dialect,
        "tables": [_table_data(table) for table in schema.tables],
        "foreign_keys": [_key_data(key) for key in schema.foreign_keys],
        "definitions": {name: str(meaning) for name, meaning in schema.definitions.items()},
    }


def _naming(named: Table | Column) -> dict[str, Any]:
    return {"name": named.name, "readable": named.readable, "synonyms": named.synonyms, "comment": named.comment}


def _table_data(table: Table) -> dict[str, Any]:
    return _naming(table) | {
        "schema": table.namespace,
        "view": table.is_view,
        "primary_key": table.primary_key,
        "unique": table.unique,
        "filter": str(table.filter) if table.filter else None,
        "columns": [_column_data(column) for column in table.columns],
    }


def _column_data(column: Column) -> dict[str, Any]:
    return _naming(column) | {
        "type": column.declared_type,
        "kind": column.kind,
        "nullable": column.nullable,
        "secret": column.secret,
        "unit": column.unit,
        "choices": column.choices,
        "codes": [{"value": code, "label": label} for code, label in column.codes],
        "json_fields": dict(column.json_fields),
    }


def _key_data(key: ForeignKey) -> dict[str, Any]:
    return {
        "table": key.child.full_name,
        "columns": key.columns,
        "parent": key.parent.full_name,
        "references": key.references,
        "origin": _origin(key),
        "doubtful": key.doubtful,
        "when": {"column": key.when[0], "value": key.when[1]} if key.when else None,
    }


def _label(text: str) -> str:
    """A quoted label in which every mark is an entity code, so that no name is read as Mermaid, Markdown or HTML."""
    return '"' + re.sub(r"[^\w .,]", lambda found: f"#{ord(found[0])};", printable(text)) + '"'


def schema_diagram(schema: Schema) -> str:
    """The key graph. Arrows point from child to parent, and are dotted for inferred keys."""
    nodes = {table: f"t{number}" for number, table in enumerate(schema.graph)}
    lines = [f"{node}[{_label(table.full_name)}]" for table, node in nodes.items()]
    for child, parent, key in schema.graph.edges(keys=True):
        arrow = "-.->" if key.inferred else "-->"
        lines.append(f"{nodes[child]} {arrow}|{_label(', '.join(key.columns))}| {nodes[parent]}")
    return "\n  ".join(["flowchart LR", *lines])
