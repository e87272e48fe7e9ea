"""A query in plain English. The words come from the tree and the schema, with no model."""

from __future__ import annotations

from collections.abc import Iterator

from semql import tree as t
from semql.compiler import Decisions, decisions
from semql.display.readback.blocks import QueryReader
from semql.display.readback.names import vocabulary
from semql.display.scope import Expression, Rows, Scope
from semql.display.wording import capitalised, words_of
from semql.errors import CompileError, UnsupportedError
from semql.parser import parse
from semql.schema import Schema, Table

_CONDITIONS = (t.Compare, t.Between, t.InQuery, t.InList, t.IsNull, t.Exists, t.Not, t.Junction)


def to_english(query: t.Query | str, schema: Schema) -> str:
    """What a tree or SemQL text computes: one sentence, and one more for each definition and standing filter it uses.

    An unknown name is an error. A query that does not compile for another reason is read as it is written.
    """
    tree = parse(query) if isinstance(query, str) else query
    try:
        decided = decisions(tree, schema)
    except (CompileError, UnsupportedError):
        decided = {}
    return read_back(tree, schema, decided)


def read_back(query: t.Query, schema: Schema, decided: dict[t.Select, Decisions]) -> str:
    """`decided` holds what the compiler's rules made of each block."""
    reader = QueryReader(Scope(schema), vocabulary(schema), decided=decided)
    sentences = [capitalised(reader.query(query))]
    used = _definitions_in(query, schema) if schema.definitions else {}
    for name, meaning in used.items():
        if isinstance(meaning, _CONDITIONS):
            sentences.append(f'"{capitalised(words_of(name))}" means that {reader.condition(meaning)}')
        else:
            sentences.append(f'"{capitalised(words_of(name))}" is {reader.value(meaning)}')
    tables = [rows.table for rows in _named_rows([query, *used.values()], reader.scope)]
    tables += [table for block in decided.values() for key in block.keys for table in (key.child, key.parent)]
    sentences += _standing_filters(reader, tables)
    return " ".join(f"{sentence}." for sentence in sentences)


def _definitions_in(query: t.Query, schema: Schema) -> dict[str, Expression]:
    """The definitions that the query uses, and those that they use in turn."""
    found: dict[str, Expression] = {}
    waiting: list[t.Node] = [block for block in query.walk() if isinstance(block, t.Select)]
    while waiting:
        node = waiting.pop(0)
        scope = Scope(schema, node if isinstance(node, t.Select) else None)
        for name in node.walk(subqueries=not isinstance(node, t.Select)):
            if isinstance(name, t.Output) and name.name.casefold() not in found:
                meaning = schema.definition(name.name)
                if meaning is not None and scope.meaning(name) is meaning:
                    found[name.name.casefold()] = meaning
                    waiting.append(meaning)
    return found


def _named_rows(nodes: list[t.Node], scope: Scope) -> Iterator[Rows]:
    for node in (part for root in nodes for part in root.walk()):
        if isinstance(node, t.TableRef | t.ColumnRef):
            yield scope.rows(node)
        elif isinstance(node, t.Path):
            yield Rows(scope.place(node)[0])


def _standing_filters(reader: QueryReader, tables: list[Table]) -> Iterator[str]:
    for table in dict.fromkeys(tables):
        if table.filter is not None:
            rows = Rows(table)
            yield f"Only {reader.nouns(rows)}{reader.qualifiers(rows, t.conjuncts(table.filter))} are ever read"
