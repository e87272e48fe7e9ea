"""What the first rows add to a schema: the fields of JSON columns, and the secrets that have harmless names."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from semql.database.engines.base import Deadline, Engine
from semql.database.json_fields import are_objects, fields_of, is_declared_json
from semql.database.probes import Probe, filled_cells, select, short_cell
from semql.database.secrets import Secrets
from semql.schema import Column, Schema, Table

TABLES = 60  # in a larger schema, the others' secrets are found when their cells are first read
ROWS = 50
SECONDS = 2.0
JSON_ROWS = 1000
LONGEST_JSON = 10_000  # characters
_OFTEN_JSON = re.compile("json|setting|meta|data|propert|attribute|payload|config|option|preference|extra|detail", re.I)


def with_first_look(schema: Schema, engine: Engine | None, secrets: Secrets) -> Schema:
    """The schema with `Column.json_fields` and `Column.secret` filled in. Without an engine, names alone decide."""
    fields = {}
    if engine:
        deadline = Deadline(SECONDS)
        for table, column in _json_columns(schema, engine, secrets, deadline):
            cells = filled_cells(engine, table, column, JSON_ROWS, min(deadline.left(), SECONDS / 4), LONGEST_JSON)
            secrets.judge(table, column, cells)
            fields[column] = fields_of(cells)

    def described(table: Table, column: Column) -> Column:
        is_secret = secrets.is_known(table, column)
        if is_secret or column in fields:
            return replace(column, secret=is_secret, json_fields=fields.get(column, ()))
        return column

    return schema.with_tables(
        {table: replace(table, columns=tuple(described(table, c) for c in table.columns)) for table in schema.tables}
    )


def _json_columns(
    schema: Schema, engine: Engine, secrets: Secrets, deadline: Deadline
) -> Iterator[tuple[Table, Column]]:
    """The declared ones, then those that the first rows show, then those of views, which may be slow."""
    declared = [
        (table, column)
        for table in schema.tables
        for column in table.columns
        if is_declared_json(column) and not secrets.is_known(table, column)
    ]
    yield from ((table, column) for table, column in declared if not table.is_view)
    tables = [table for table in schema.tables if not table.is_view]
    if len(tables) > TABLES:
        tables = [table for table in tables if any(_OFTEN_JSON.search(column.name) for column in table.columns)]
    for table in tables[:TABLES]:
        yield from ((table, column) for column in _look_at(table, engine, secrets, deadline))
    yield from ((table, column) for table, column in declared if table.is_view)


def _look_at(table: Table, engine: Engine, secrets: Secrets, deadline: Deadline) -> list[Column]:
    """Shows the first texts to `secrets`, and returns the columns in which they are JSON objects."""
    texts = [column for column in table.columns if column.kind in ("text", "other") and not is_declared_json(column)]
    columns = [column for column in texts if not secrets.is_known(table, column)]
    if not columns:
        return []
    query = select(table, *(short_cell(column, engine.dialect) for column in columns)).limit(ROWS, copy=False)
    rows = list(Probe(engine, query, min(deadline.left(), SECONDS / 4)))
    found = []
    for position, column in enumerate(columns):
        cells = [row[position] for row in rows if row[position] is not None]
        secrets.judge(table, column, cells)
        is_empty_so_far = not cells and len(rows) == ROWS
        if are_objects(cells) or (is_empty_so_far and _OFTEN_JSON.search(column.name)):
            found.append(column)
    return found
