"""The `[define]` section and the tables' standing filters, which are SemQL."""

from __future__ import annotations

from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from semql import tree as t
from semql.compiler import check_definition, check_filter
from semql.database.settings.section import Section
from semql.database.settings.tables import find_table
from semql.parser import parse_condition, parse_expression
from semql.schema import Schema

Meaning = t.Value | t.Condition


def with_definitions(schema: Schema, define: Section, filters: list[tuple[str, Section]]) -> Schema:
    """Each is checked now, so that a mistake is named by its line and not by some later query."""
    definitions = _parsed(define)
    ordered = _innermost_first(definitions, define)
    tables = {table: table for table in schema.tables}
    for name, section in filters:
        table = find_table(schema, name)
        with section.blaming("filter", f"the filter of {name}: "):
            tables[table] = replace(table, filter=parse_condition(section.get("filter")))
    unfiltered = schema.with_definitions(definitions)
    for name in ordered:
        with define.blaming(name, f'the definition of "{name}": '):
            check_definition(name, unfiltered)
    filtered = unfiltered.with_tables(tables)
    for name, section in filters:
        with section.blaming("filter", f"the filter of {name}: "):
            check_filter(find_table(filtered, name), filtered)
    return filtered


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
