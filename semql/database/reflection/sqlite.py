"""The schema of an open SQLite connection."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from semql.database.reflection.choices import check_choices
from semql.database.reflection.declared import DeclaredKey, assemble
from semql.database.reflection.statements import Tokens, statements
from semql.errors import SourceError
from semql.schema import Column, Schema, Table, kind_of

_TABLES = """select name, type, rootpage, sql from sqlite_master
    where type in ('table', 'view') and name not glob 'sqlite_*'"""
_COLUMNS = 'select name, type, "notnull", pk from pragma_table_xinfo(?) where hidden != 1'
_UNIQUE = """select list.name, list.origin, info.name from pragma_index_list(?) list, pragma_index_info(list.name) info
    where list."unique" and not list.partial order by list.seq desc, info.seqno"""
_KEYS = 'select id, "table", "from", "to" from pragma_foreign_key_list(?) order by id desc, seq'
# SQLite has no comments on columns, but keeps the remark at the end of the line that declares one.
_REMARK = re.compile(r"""^[ \t]*["`\[]?(\w+)["`\]]?[ \t](?:[^'\n-]|'[^'\n]*'|-(?!-))*--(.*)$""", re.MULTILINE)


def read_sqlite(connection: sqlite3.Connection) -> Schema:
    listed = connection.execute(_TABLES).fetchall()
    has_virtual_tables = any(kind == "table" and not page for _, kind, page, _ in listed)
    internal = _shadow_tables(connection) if has_virtual_tables else set()
    tables = []
    for name, kind, _, sql in listed:
        try:
            if name not in internal:
                tables.append(_table(connection, name, kind == "view", sql))
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:  # which is a broken view, or a missing extension
                raise
    return assemble(tables, [key for table in tables for key in _keys(connection, table)], "sqlite")


def _shadow_tables(connection: sqlite3.Connection) -> set[str]:
    return {name for _, name, kind, *_ in connection.execute("pragma table_list") if kind == "shadow"}


def _table(connection: sqlite3.Connection, name: str, is_view: bool, sql: str) -> Table:
    described = connection.execute(_COLUMNS, [name]).fetchall()
    indexed = connection.execute(_UNIQUE, [name]).fetchall()
    primary_key = tuple(row[0] for row in sorted(described, key=lambda row: row[3]) if row[3])
    key_is_rowid = all(origin != "pk" for _, origin, _ in indexed)  # any other primary key may hold NULL
    choices = {} if is_view else _choices(sql)
    remarks = {name.lower(): remark.strip() for name, remark in _REMARK.findall(sql)} if "--" in sql else {}
    columns = tuple(
        Column(
            column,
            kind_of(declared),
            nullable=not (required or (in_key and key_is_rowid)),
            declared_type=declared,
            comment=remarks.get(column.lower(), ""),
            choices=choices.get(column.lower(), ()),
        )
        for column, declared, required, in_key in described
    )
    indexes = (tuple(row[2] for row in rows) for _, rows in groupby(indexed, lambda row: row[0]))
    unique = tuple(dict.fromkeys(index for index in indexes if None not in index and index != primary_key))
    return Table(name, columns, primary_key, unique, is_view=is_view, view_sql=sql if is_view else "")


def _choices(sql: str) -> dict[str, tuple[str, ...]]:
    """No pragma lists CHECK constraints, so they are read from the statement that made the table."""
    found: dict[str, tuple[str, ...]] = {}
    if "check" in sql.lower():
        with suppress(SourceError):
            statement = next(statements(sql, "sqlite"))
            for element in (part for token in statement.all for part in Tokens(token.inside).parts()):
                while element.seek("CHECK"):
                    condition = element.next()
                    found |= check_choices(sql[condition.start : condition.end], "sqlite")
    return {name.lower(): choices for name, choices in found.items()}


def _keys(connection: sqlite3.Connection, table: Table) -> Iterator[DeclaredKey]:
    for _, rows in groupby(connection.execute(_KEYS, [table.name]).fetchall(), lambda row: row[0]):
        _, parents, columns, references = zip(*rows, strict=True)
        yield DeclaredKey(table, columns, parents[0], () if None in references else references)
