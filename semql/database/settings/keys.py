"""The `[keys]` section: foreign keys to add, and declared or inferred ones to remove."""

from __future__ import annotations

import re

from semql.database.settings.section import Section
from semql.database.settings.tables import find_table
from semql.errors import SemQLError, SourceError
from semql.schema import ForeignKey, Schema, Table


def listed_keys(section: Section, option: str, schema: Schema) -> list[ForeignKey]:
    keys = []
    for text in section.check({"add": list, "remove": list}).get(option, ()):
        try:
            keys.append(_key(schema, text))
        except SemQLError as error:
            raise section.error(option, str(error), item=text) from None
    return keys


def _key(schema: Schema, text: str) -> ForeignKey:
    sides = [_side(schema, side.strip(), text) for side in text.split("->")]
    if len(sides) != 2 or len(sides[0][1]) != len(sides[1][1]):
        raise _malformed(text)
    if sides[0] == sides[1]:
        raise SourceError(f'The key "{text}" points at itself.')
    return ForeignKey(*sides[0], *sides[1])


def _side(schema: Schema, side: str, text: str) -> tuple[Table, tuple[str, ...]]:
    found = re.fullmatch(r"(.+?)\s*\((.+)\)", side) or re.fullmatch(r"(.+)\.(.+)", side)
    if not found:
        raise _malformed(text)
    table = find_table(schema, _unquoted(found[1]))
    return table, tuple(table.column(_unquoted(name)).name for name in found[2].split(","))


def _unquoted(name: str) -> str:
    """A name may be in double quotes, as in SemQL."""
    return re.sub(r'"((?:[^"]|"")*)"', lambda found: found[1].replace('""', '"'), name.strip())


def _malformed(text: str) -> SourceError:
    return SourceError(f'"{text}" is no key. Write "child.column -> parent.column" or "child(a, b) -> parent(a, b)".')
