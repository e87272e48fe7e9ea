"""Which words of a question are the names of the user's definitions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from neural.linking import spans
from neural.linking.catalog import Catalog
from neural.text.words import Span, Word
from semql import tree as t
from semql.english import stem
from semql.schema import Schema, name_words

LONGEST_NAME = 8  # words and hyphens


class Role(IntEnum):
    """What a definition stands for."""

    TOTAL = 1  # a value that holds an aggregate
    VALUE = 2
    CONDITION = 3


class Defined(NamedTuple):
    """Words that say a definition's name. `items` are the tables and columns that it reads."""

    span: Span
    name: str
    role: Role
    items: tuple[int, ...]


def find_defined(words: Sequence[Word], catalog: Catalog) -> list[Defined]:
    """In the order of the question. The longest name wins: "net revenue" over "revenue"."""
    names = {"".join(map(stem, name_words(name))): name for name in catalog.schema.definitions}
    if not names:
        return []
    stems = [stem(word.text) if word.text != "-" else "" for word in words]
    found: list[Defined] = []
    for span in sorted(spans(words, LONGEST_NAME), key=lambda span: span.first - span.last):
        name = names.get("".join(stems[span.first : span.last + 1]))
        if name and stems[span.first] and stems[span.last] and not any(span.overlaps(d.span) for d in found):
            found.append(defined(span, name, catalog.schema.definitions[name], catalog))
    return sorted(found)


def defined(span: Span, name: str, meaning: t.Node, catalog: Catalog) -> Defined:
    nodes = list(_nodes(meaning, catalog.schema))
    outermost = next(node for node in nodes if not isinstance(node, t.Output))
    role = Role.VALUE
    if isinstance(outermost, t.Condition):
        role = Role.CONDITION
    elif any(isinstance(node, t.Aggregate | t.CountRows) for node in nodes):
        role = Role.TOTAL
    return Defined(span, name, role, tuple(sorted(catalog.named_by(nodes))))


def _nodes(meaning: t.Node, schema: Schema) -> Iterator[t.Node]:
    """All nodes, with those of the definitions that it uses."""
    for node in meaning.walk():
        yield node
        if isinstance(node, t.Output) and (inner := schema.definition(node.name)):
            yield from _nodes(inner, schema)
