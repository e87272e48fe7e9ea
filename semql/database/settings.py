"""The TOML file that adds or removes keys, gives readable names and synonyms, and hides tables and columns."""

from __future__ import annotations

import re
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Any

from semql.database.reflection.files import read_text
from semql.errors import SemQLError, SourceError, did_you_mean
from semql.schema import ForeignKey, Schema, Table

_NAMING = {"name": str, "synonyms": list, "hidden": bool}
_EXPECTED = {str: "text in quotes", list: "a list of texts", bool: "true or false", dict: "a section"}


def apply_settings(schema: Schema, path: Path) -> tuple[Schema, set[str]]:
    """The schema as the file changes it, and the keys that the file removes, as text."""
    text = read_text(path)
    try:
        return _apply(schema, _options(tomllib.loads(text), "the file", {"keys": dict, "tables": dict}))
    except (tomllib.TOMLDecodeError, SemQLError) as error:
        raise SourceError(f"{path}: {error}") from None


def _options(section: Any, where: str, types: dict[str, type]) -> dict[str, Any]:
    """The section with its option names in lower case. A misspelt `hidden` must not pass unnoticed."""
    if not isinstance(section, dict):
        raise SourceError(f"{where} must be a section with any of: {', '.join(types)}.")
    options = {name.lower(): value for name, value in section.items()}
    if len(options) < len(section):
        raise SourceError(f"{where} gives one option twice, in different letter case.")
    for name, value in options.items():
        if name not in types:
            raise SourceError(f"{where} has an unknown option {name}.{did_you_mean(name, types)}")
        if not isinstance(value, types[name]) or (isinstance(value, list) and not all(type(v) is str for v in value)):
            raise SourceError(f"{name} in {where} must be {_EXPECTED[types[name]]}.")
    return options


def _apply(schema: Schema, settings: dict[str, Any]) -> tuple[Schema, set[str]]:
    listed = _options(settings.get("keys", {}), "[keys]", {"add": list, "remove": list})
    removed = {str(_key(schema, text)) for text in listed.get("remove", ())}
    keys = [*schema.foreign_keys, *(_key(schema, text) for text in listed.get("add", ()))]
    shown = {table: table for table in schema.tables}
    for name, section in settings.get("tables", {}).items():
        options, table = _options(section, f"[tables.{name}]", _NAMING | {"columns": dict}), _table(schema, name)
        if options.get("hidden"):
            shown.pop(table, None)
        elif table in shown:
            shown[table] = _changed(shown[table], options)
    shown = {table: changed for table, changed in shown.items() if changed.columns}
    if not shown:
        raise SourceError("Every table is hidden.")
    kept = [
        replace(key, child=shown[key.child], parent=shown[key.parent])
        for key in keys
        if str(key) not in removed
        and _has(shown.get(key.child), key.columns)
        and _has(shown.get(key.parent), key.references)
    ]
    return Schema(shown.values(), kept, schema.dialect, schema.default_namespace), removed


def _has(table: Table | None, names: tuple[str, ...]) -> bool:
    return table is not None and {column.name for column in table.columns}.issuperset(names)


def _naming(options: dict[str, Any]) -> dict[str, Any]:
    return {"readable": options.get("name", ""), "synonyms": tuple(options.get("synonyms", ()))}


def _changed(table: Table, options: dict[str, Any]) -> Table:
    columns = {column: column for column in table.columns}
    for name, section in options.get("columns", {}).items():
        own, column = _options(section, f"[tables.{table.full_name}.columns.{name}]", _NAMING), table.column(name)
        if own.get("hidden"):
            columns.pop(column, None)
        elif column in columns:
            columns[column] = replace(column, **_naming(own))
    changed = replace(table, columns=tuple(columns.values()), **_naming(options))
    return replace(
        changed,
        primary_key=table.primary_key if _has(changed, table.primary_key) else (),
        unique=tuple(names for names in table.unique if _has(changed, names)),
        has_hidden=table.has_hidden or len(columns) < len(table.columns),
    )


def _table(schema: Schema, name: str) -> Table:
    namespace, _, bare = name.partition(".")
    return schema.find(name) or (bare and schema.find(bare, namespace)) or schema.table(name)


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
    table = _table(schema, found[1])
    return table, tuple(table.column(name.strip()).name for name in found[2].split(","))


def _malformed(text: str) -> SourceError:
    return SourceError(f'"{text}" is no key. Write "child.column -> parent.column" or "child(a, b) -> parent(a, b)".')
