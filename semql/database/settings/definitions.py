"""The `[define]` section and the tables' standing filters, which are SemQL."""

from __future__ import annotations

from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from semql import tree as t
from semql.compiler import check_definition, check_filter
from semql.database.settings.section import Section
from semql.database.settings.tables import find_table
from semql.errors import SourceError
from semql.parser import parse_condition, parse_expression
from semql.schema import Schema

Meaning = t.Value | t.Condition


def with_definitions(schema: Schema, declared: Schema, define: Section, filters: list[tuple[str, Section]]) -> Schema:
    """Each is checked now, so that a mistake is named by its line and not by some later query.

    `declared` is the schema with nothing hidden.
    """
    definitions = _parsed(define)
    ordered = _innermost_first(definitions, define)
    tables = {table: table for table in schema.tables}
    for name, section in filters:
        table = find_table(schema, name)
        with section.blaming("filter", f"the filter of {name}: "):
            condition = parse_condition(section.get("filter"))
            _refuse_hidden(condition, schema, declared)
            tables[table] = replace(table, filter=condition)
    unfiltered = schema.with_definitions(definitions)
    for name in ordered:
        with define.blaming(name, f'the definition of "{name}": '):
            _refuse_hidden(definitions[name], schema, declared)
            check_definition(name, unfiltered)
    filtered = unfiltered.with_tables(tables)
    for name, section in filters:
        with section.blaming("filter", f"the filter of {name}: "):
            check_filter(find_table(filtered, name), filtered)
    return filtered


def _refuse_hidden(meaning: Meaning, schema: Schema, declared: Schema) -> None:
    """The compiler would only say that there is no such column."""
    for node in meaning.walk():
        if isinstance(node, t.ColumnRef) and _has(declared, node) and not _has(schema, node):
            raise SourceError(f"{node} is hidden, so it cannot be used here. Mark it secret = true instead.")


def _has(schema: Schema, column: t.ColumnRef) -> bool:
    table = schema.find(column.table, column.namespace)
    return table is not None and table.find(column.name) is not None


def _parsed(define: Section) -> dict[str, Meaning]:
    definitions = {}
    for name, text in define.entries.items():
        if not any(character.isalnum() for character in name):
            raise define.error(name, f'"{name}" is no name for a definition, since no question could say it.')
        define.check_entry(name, str)
        with define.blaming(name, f'the definition of "{name}": '):
            definitions[name] = parse_expression(text)
    return definitions


def _innermost_first(definitions: dict[str, Meaning], define: Section) -> list[str]:
    """Each name after those that it uses, so that a mistake is blamed on the definition that holds it."""
    spellings = {name.casefold(): name for name in definitions}
    uses = {
        name: [spellings[used] for used in _names_used(meaning) if used in spellings]
        for name, meaning in definitions.items()
    }
    try:
        return list(TopologicalSorter(uses).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
        chain = ", which uses ".join(f'"{name}"' for name in cycle[1:])
        raise define.error(cycle[0], f'these definitions form a cycle: "{cycle[0]}" uses {chain}.') from None


def _names_used(meaning: Meaning) -> list[str]:
    """The bare names, less those that a subquery gives with `as`."""
    nodes = list(meaning.walk())
    own = {node.name.casefold() for node in nodes if isinstance(node, t.Named)}
    return [name for node in nodes if isinstance(node, t.Output) and (name := node.name.casefold()) not in own]
