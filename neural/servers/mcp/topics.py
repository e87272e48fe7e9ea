"""The part of a schema that fits a topic, in a text that fits a model's context."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from semql import tree as t
from semql.database import Database
from semql.display.schemas import schema_text
from semql.english import QUESTION_WORDS, stem
from semql.schema import Column, Schema, Table, name_words

LONGEST_TEXT = 12_000  # characters, or about 3,000 tokens
MOST_COLUMNS = 60  # of one table
MOST_DEFINITIONS = 30
MOST_OTHER_TABLES = 100
LONGEST_COMMENT = 200
_NAMED, _HAS_CELL, _HAS_COLUMN = 6, 3, 1  # what a word of the topic adds to a table's fit


def describe(database: Database, topic: str) -> dict[str, Any]:
    """Tables are added best first, until the text is full. Those that are left are listed by name."""
    schema, words = database.schema, _stems([topic])
    fitting = [name for name in schema.definitions if words & _stems([name])]
    ranked = _ranked(database, topic, words, fitting)
    shown: dict[Table, Table] = {}
    text = ""
    for table in ranked:
        more = shown | {table: _shortened(table, words, schema)}
        longer = schema_text(_part(schema, more, fitting))
        if shown and len(longer) > LONGEST_TEXT:
            break
        shown, text = more, longer
    data: dict[str, Any] = {"dialect": schema.dialect, "schema": text}
    others = [table.full_name for table in ranked if table not in shown]
    if others:
        data["other_tables"] = others[:MOST_OTHER_TABLES]
        data["note"] = f"{len(others):,} tables are not described here. Call schema with a name or a narrower topic."
    return data


def _stems(texts: Iterable[str]) -> set[str]:
    return {stem(word) for text in texts for word in name_words(text) if word not in QUESTION_WORDS}


def _called(named: Table | Column) -> set[str]:
    return _stems([named.name, named.readable, *named.synonyms])


def _tables_in(definition: str, schema: Schema) -> set[Table]:
    tables: set[Table] = set()
    for node in schema.definitions[definition].walk():
        if isinstance(node, t.ColumnRef | t.TableRef):
            table = schema.find(node.table if isinstance(node, t.ColumnRef) else node.name, node.namespace)
            tables.update(filter(None, [table]))
    return tables


def _ranked(database: Database, topic: str, words: set[str], definitions: list[str]) -> list[Table]:
    """A neighbour of a table that fits gets a share of its fit, so that the tables that link two come along."""
    schema = database.schema
    fit: Counter[Table] = Counter()
    for table in schema.tables if words else ():
        in_columns = set().union(*map(_called, table.columns), _stems([table.comment]))
        fit[table] = _NAMED * len(words & _called(table)) + _HAS_COLUMN * len(words & in_columns)
        if _stems([table.name]) <= words:
            fit[table] += _NAMED
    for name in definitions:
        fit.update(dict.fromkeys(_tables_in(name, schema), _NAMED))
    if words and database.values:
        holders = {match.table for match in database.values.search(topic) if match.match == "exact"}
        fit.update(dict.fromkeys(holders, _HAS_CELL))

    def rank(table: Table) -> tuple[float, bool, int]:
        neighbours = {key.parent for key in schema.keys_from(table)} | {key.child for key in schema.keys_to(table)}
        nearby = sorted(fit[neighbour] for neighbour in neighbours - {table})[-2:]
        return -(fit[table] + sum(nearby) / 3), table.is_view, -len(neighbours)

    return sorted(schema.tables, key=rank)


def _shortened(table: Table, words: set[str], schema: Schema) -> Table:
    """A wide table keeps its keys and the columns that fit. A standing filter is mentioned, and not spelled out."""
    keys = {*table.primary_key, *(name for key in schema.keys_from(table) for name in key.columns)}
    keys.update(name for key in schema.keys_to(table) for name in key.references)
    best = sorted(table.columns, key=lambda column: (column.name not in keys, -len(words & _called(column))))
    kept = set(best[:MOST_COLUMNS])
    remarks = [table.comment[:LONGEST_COMMENT]]
    if table.filter:
        remarks.append("a standing filter leaves out some rows")
    if len(kept) < len(best):
        remarks.append(f"{len(best) - len(kept)} more columns: name what you seek in the topic")
    columns = (replace(column, comment=column.comment[:LONGEST_COMMENT]) for column in table.columns if column in kept)
    return replace(table, columns=tuple(columns), filter=None, comment="; ".join(filter(None, remarks)))


def _part(schema: Schema, tables: dict[Table, Table], fitting: list[str]) -> Schema:
    of_tables = [name for name in schema.definitions if _tables_in(name, schema) <= tables.keys()]
    names = list(dict.fromkeys([*fitting, *of_tables]))[:MOST_DEFINITIONS]
    return schema.with_tables(tables).with_definitions({name: schema.definitions[name] for name in names})
